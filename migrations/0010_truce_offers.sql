CREATE TABLE `truceOffers` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`seasonId` integer NOT NULL,
	`player` text NOT NULL,
	`partner` text NOT NULL,
	`at` integer NOT NULL,
	`outcome` text,
	`channelId` text,
	`messageId` text,
	FOREIGN KEY (`seasonId`) REFERENCES `seasons`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `truce_offers_by_season` ON `truceOffers` (`seasonId`,`outcome`);