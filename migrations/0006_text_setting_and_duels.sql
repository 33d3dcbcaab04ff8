CREATE TABLE `hexbox_duelists` (
	`guildId` text NOT NULL,
	`userId` text NOT NULL,
	`wins` integer NOT NULL,
	`losses` integer NOT NULL,
	`draws` integer NOT NULL,
	PRIMARY KEY(`guildId`, `userId`),
	FOREIGN KEY (`guildId`) REFERENCES `guilds`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
ALTER TABLE `preferences` ADD `text` integer DEFAULT false NOT NULL;