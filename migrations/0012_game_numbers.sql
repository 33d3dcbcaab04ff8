ALTER TABLE `guilds` ADD `lobbiesOpened` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `lobbies` ADD `number` integer DEFAULT 1 NOT NULL;