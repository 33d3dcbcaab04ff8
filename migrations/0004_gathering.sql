CREATE TABLE `reminders` (
	`seasonId` integer NOT NULL,
	`userId` text NOT NULL,
	`at` integer NOT NULL,
	`notice` text NOT NULL,
	PRIMARY KEY(`seasonId`, `userId`),
	FOREIGN KEY (`seasonId`) REFERENCES `seasons`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `signUps` (
	`seasonId` integer NOT NULL,
	`userId` text NOT NULL,
	`name` text NOT NULL,
	`level` text,
	`block` integer,
	PRIMARY KEY(`seasonId`, `userId`),
	FOREIGN KEY (`seasonId`) REFERENCES `seasons`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
ALTER TABLE `channels` ADD `reminderIds` text;--> statement-breakpoint
ALTER TABLE `members` ADD `awaySince` integer;--> statement-breakpoint
ALTER TABLE `outbox` ADD `reminder` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `seasons` ADD `grantRoleId` text;--> statement-breakpoint
ALTER TABLE `seasons` ADD `grantRoleGiverId` text;--> statement-breakpoint
ALTER TABLE `seasons` ADD `gathering` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `seasons` ADD `kickOffSeq` integer;