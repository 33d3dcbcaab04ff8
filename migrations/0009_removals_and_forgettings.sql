CREATE TABLE `forgettings` (
	`id` text PRIMARY KEY NOT NULL
);
--> statement-breakpoint
ALTER TABLE `guilds` ADD `botId` text;--> statement-breakpoint
ALTER TABLE `guilds` ADD `goneFor` integer;