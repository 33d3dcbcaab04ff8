CREATE TABLE `channels` (
	`id` text PRIMARY KEY NOT NULL,
	`guildId` text NOT NULL,
	`lastMessageId` text NOT NULL,
	FOREIGN KEY (`guildId`) REFERENCES `guilds`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `drafts` (
	`seasonId` integer NOT NULL,
	`playerId` text NOT NULL,
	`moves` text NOT NULL,
	`revision` integer NOT NULL,
	`queued` integer,
	`dropped` text,
	PRIMARY KEY(`seasonId`, `playerId`),
	FOREIGN KEY (`seasonId`) REFERENCES `seasons`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `entries` (
	`seasonId` integer NOT NULL,
	`seq` integer NOT NULL,
	`parent` integer NOT NULL,
	`depth` integer NOT NULL,
	`at` integer NOT NULL,
	`type` text NOT NULL,
	`line` text NOT NULL,
	`events` text NOT NULL,
	`remixer` text,
	`remix` integer NOT NULL,
	`sizes` text NOT NULL,
	`moderatorId` text,
	`inForce` integer NOT NULL,
	`postChannelId` text,
	`postMessageId` text,
	PRIMARY KEY(`seasonId`, `seq`),
	FOREIGN KEY (`seasonId`) REFERENCES `seasons`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `entries_in_force` ON `entries` (`seasonId`,`inForce`,`seq`);--> statement-breakpoint
CREATE INDEX `entries_by_remix` ON `entries` (`seasonId`,`remix`,`inForce`);--> statement-breakpoint
CREATE INDEX `entries_by_remixer` ON `entries` (`seasonId`,`remixer`,`inForce`,`seq`);--> statement-breakpoint
CREATE TABLE `guilds` (
	`id` text PRIMARY KEY NOT NULL,
	`removedAt` integer
);
--> statement-breakpoint
CREATE TABLE `headlines` (
	`id` integer PRIMARY KEY NOT NULL,
	`seasonId` integer NOT NULL,
	`seq` integer,
	`at` integer NOT NULL,
	`kind` text NOT NULL,
	`subject` text,
	`text` text NOT NULL,
	FOREIGN KEY (`seasonId`) REFERENCES `seasons`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `headlines_by_kind` ON `headlines` (`seasonId`,`kind`);--> statement-breakpoint
CREATE INDEX `headlines_by_entry` ON `headlines` (`seasonId`,`seq`);--> statement-breakpoint
CREATE TABLE `interactions` (
	`id` text PRIMARY KEY NOT NULL,
	`at` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `interactions_by_time` ON `interactions` (`at`);--> statement-breakpoint
CREATE TABLE `members` (
	`seasonId` integer NOT NULL,
	`playerId` text NOT NULL,
	`name` text NOT NULL,
	`color` text NOT NULL,
	`owed` integer DEFAULT false NOT NULL,
	PRIMARY KEY(`seasonId`, `playerId`),
	FOREIGN KEY (`seasonId`) REFERENCES `seasons`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `occasions` (
	`seasonId` integer NOT NULL,
	`key` text NOT NULL,
	PRIMARY KEY(`seasonId`, `key`),
	FOREIGN KEY (`seasonId`) REFERENCES `seasons`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `outbox` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`guildId` text NOT NULL,
	`seasonId` integer,
	`seq` integer,
	`feed` text NOT NULL,
	`channelId` text NOT NULL,
	`text` text NOT NULL,
	`pings` text NOT NULL,
	`picture` text,
	`staleAt` integer,
	`nonce` text NOT NULL,
	`attempted` integer DEFAULT false NOT NULL,
	FOREIGN KEY (`guildId`) REFERENCES `guilds`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`seasonId`) REFERENCES `seasons`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `outbox_by_channel` ON `outbox` (`channelId`,`id`);--> statement-breakpoint
CREATE INDEX `outbox_by_entry` ON `outbox` (`seasonId`,`seq`);--> statement-breakpoint
CREATE TABLE `preferences` (
	`guildId` text NOT NULL,
	`userId` text NOT NULL,
	`color` text,
	`pingAttacked` integer NOT NULL,
	`pingReady` integer NOT NULL,
	`pingBoost` integer NOT NULL,
	`confirm` integer NOT NULL,
	PRIMARY KEY(`guildId`, `userId`),
	FOREIGN KEY (`guildId`) REFERENCES `guilds`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `seasons` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`guildId` text NOT NULL,
	`name` text NOT NULL,
	`boardChannelId` text NOT NULL,
	`newsChannelId` text NOT NULL,
	`moderatorRoleId` text,
	`importing` integer DEFAULT false NOT NULL,
	`startedAt` integer NOT NULL,
	`endsAt` integer,
	`pausedAt` integer,
	`endedAt` integer,
	`startingSeq` integer DEFAULT 0 NOT NULL,
	`digestSeq` integer DEFAULT 0 NOT NULL,
	`recapSeq` integer DEFAULT 0 NOT NULL,
	`dueAt` integer,
	`pinChannelId` text,
	`pinMessageId` text,
	`pinLag` integer DEFAULT 0 NOT NULL,
	FOREIGN KEY (`guildId`) REFERENCES `guilds`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `seasons_by_guild` ON `seasons` (`guildId`);--> statement-breakpoint
CREATE INDEX `seasons_by_due` ON `seasons` (`dueAt`);--> statement-breakpoint
CREATE UNIQUE INDEX `one_running_season` ON `seasons` (`guildId`) WHERE endedAt IS NULL AND NOT importing;--> statement-breakpoint
CREATE TABLE `snapshots` (
	`seasonId` integer NOT NULL,
	`seq` integer NOT NULL,
	`state` blob NOT NULL,
	PRIMARY KEY(`seasonId`, `seq`),
	FOREIGN KEY (`seasonId`) REFERENCES `seasons`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `tracks` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`seasonId` integer NOT NULL,
	`title` text NOT NULL,
	`theme` integer NOT NULL,
	`audio` blob,
	FOREIGN KEY (`seasonId`) REFERENCES `seasons`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `tracks_by_season` ON `tracks` (`seasonId`);