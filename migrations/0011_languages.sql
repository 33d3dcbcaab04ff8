ALTER TABLE `guilds` ADD `locale` text;--> statement-breakpoint
ALTER TABLE `lobbies` ADD `locale` text DEFAULT 'en' NOT NULL;--> statement-breakpoint
ALTER TABLE `preferences` ADD `locale` text;--> statement-breakpoint
ALTER TABLE `seasons` ADD `locale` text DEFAULT 'en' NOT NULL;--> statement-breakpoint
UPDATE `guilds` SET `locale` = 'en';
