CREATE TABLE `redraws` (
	`seasonId` integer NOT NULL,
	`seq` integer NOT NULL,
	PRIMARY KEY(`seasonId`, `seq`),
	FOREIGN KEY (`seasonId`) REFERENCES `seasons`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `result_posts` (
	`seasonId` integer NOT NULL,
	`seq` integer NOT NULL,
	`channelId` text NOT NULL,
	`messageId` text NOT NULL,
	`action` text NOT NULL,
	PRIMARY KEY(`seasonId`, `messageId`),
	FOREIGN KEY (`seasonId`) REFERENCES `seasons`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
ALTER TABLE `erasures` ADD `personId` text;--> statement-breakpoint
ALTER TABLE `erasures` ADD `alias` text;--> statement-breakpoint
ALTER TABLE `erasures` ADD `seasonsLeft` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
ALTER TABLE `erasures` ADD `found` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `entries` ADD `mistimed` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `occasions` ADD `at` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `seasons` ADD `pauses` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
ALTER TABLE `seasons` ADD `lookedAt` integer DEFAULT 0 NOT NULL;