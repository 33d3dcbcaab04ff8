CREATE TABLE `moderators` (
	`guildId` text NOT NULL,
	`userId` text NOT NULL,
	`name` text NOT NULL,
	PRIMARY KEY(`guildId`, `userId`),
	FOREIGN KEY (`guildId`) REFERENCES `guilds`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
-- The sentences stay in their columns until src/store/literals/convert.ts, which needs these names, drops this table.
ALTER TABLE `used_names` RENAME TO `released_names`;--> statement-breakpoint
ALTER TABLE `headlines` RENAME COLUMN `text` TO `headline`;--> statement-breakpoint
ALTER TABLE `outbox` RENAME COLUMN `text` TO `notices`;--> statement-breakpoint
ALTER TABLE `outbox` ADD `locale` text DEFAULT 'en' NOT NULL;--> statement-breakpoint
ALTER TABLE `outbox` ADD `linesSent` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `members` ADD `reminderDue` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `members` ADD `grants` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
UPDATE `members` SET `grants` = `owed` WHERE `playerId` GLOB 'cpu-[0-9]*' AND `playerId` NOT GLOB 'cpu-*[^0-9]*';--> statement-breakpoint
UPDATE `members` SET `reminderDue` = true WHERE `owed` > 0 AND `grants` = 0;--> statement-breakpoint
ALTER TABLE `members` DROP COLUMN `owed`;
