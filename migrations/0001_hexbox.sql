CREATE TABLE `hexbox_actions` (
	`id` integer PRIMARY KEY NOT NULL,
	`battleId` integer NOT NULL,
	`line` text NOT NULL,
	FOREIGN KEY (`battleId`) REFERENCES `hexbox_battles`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `hexbox_actions_by_battle` ON `hexbox_actions` (`battleId`);--> statement-breakpoint
CREATE TABLE `hexbox_battle_levels` (
	`battleId` integer PRIMARY KEY NOT NULL,
	`level` text NOT NULL,
	FOREIGN KEY (`battleId`) REFERENCES `hexbox_battles`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `hexbox_battles` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`guildId` text NOT NULL,
	`requestId` text NOT NULL,
	`levelKey` text NOT NULL,
	`allyId` text NOT NULL,
	`allyName` text NOT NULL,
	`enemyId` text,
	`enemyName` text NOT NULL,
	`stage` text NOT NULL,
	`resigned` text,
	`revision` integer DEFAULT 0 NOT NULL,
	`state` text NOT NULL,
	`log` text NOT NULL,
	FOREIGN KEY (`guildId`) REFERENCES `guilds`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `hexbox_battles_requestId_unique` ON `hexbox_battles` (`requestId`);--> statement-breakpoint
CREATE INDEX `hexbox_battles_by_starter` ON `hexbox_battles` (`guildId`,`allyId`);--> statement-breakpoint
CREATE TABLE `hexbox_levels` (
	`guildId` text NOT NULL,
	`key` text NOT NULL,
	`name` text NOT NULL,
	`authorId` text NOT NULL,
	`authorName` text NOT NULL,
	`source` text NOT NULL,
	PRIMARY KEY(`guildId`, `key`),
	FOREIGN KEY (`guildId`) REFERENCES `guilds`(`id`) ON UPDATE no action ON DELETE cascade
);
