CREATE TABLE `games` (
	`seasonId` integer PRIMARY KEY NOT NULL,
	`starterId` text NOT NULL,
	`parentChannelId` text,
	`level` text NOT NULL,
	`seconds` integer,
	`computerGap` integer NOT NULL,
	`turnEndsAt` integer,
	`toldSeq` integer NOT NULL,
	`calledTurn` text,
	`turnNotices` text,
	`turnMessageId` text,
	`closed` text,
	FOREIGN KEY (`seasonId`) REFERENCES `seasons`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `games_by_starter` ON `games` (`starterId`);--> statement-breakpoint
CREATE TABLE `lobbies` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`guildId` text NOT NULL,
	`channelId` text NOT NULL,
	`messageId` text,
	`computers` integer NOT NULL,
	`level` text NOT NULL,
	`rounds` integer NOT NULL,
	`seconds` integer NOT NULL,
	`phase` text DEFAULT 'open' NOT NULL,
	`rematchOf` integer,
	`revision` integer DEFAULT 1 NOT NULL,
	`shown` integer DEFAULT 0 NOT NULL,
	FOREIGN KEY (`guildId`) REFERENCES `guilds`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `lobbies_by_guild` ON `lobbies` (`guildId`);--> statement-breakpoint
CREATE TABLE `lobbySeats` (
	`lobbyId` integer NOT NULL,
	`guildId` text NOT NULL,
	`userId` text NOT NULL,
	`name` text NOT NULL,
	PRIMARY KEY(`lobbyId`, `userId`),
	FOREIGN KEY (`lobbyId`) REFERENCES `lobbies`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`guildId`) REFERENCES `guilds`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `quickScores` (
	`guildId` text NOT NULL,
	`userId` text NOT NULL,
	`name` text NOT NULL,
	`games` integer NOT NULL,
	`wins` integer NOT NULL,
	`soloWins` integer NOT NULL,
	`tiles` integer NOT NULL,
	PRIMARY KEY(`guildId`, `userId`),
	FOREIGN KEY (`guildId`) REFERENCES `guilds`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
DROP INDEX `one_running_season`;--> statement-breakpoint
ALTER TABLE `seasons` ADD `kind` text DEFAULT 'season' NOT NULL;--> statement-breakpoint
CREATE INDEX `seasons_by_channel` ON `seasons` (`boardChannelId`);--> statement-breakpoint
CREATE UNIQUE INDEX `one_running_season` ON `seasons` (`guildId`) WHERE endedAt IS NULL AND NOT importing AND kind IN ('season', 'local');--> statement-breakpoint
ALTER TABLE `members` ADD `misses` integer DEFAULT 0 NOT NULL;