CREATE TABLE `scores` (
	`seasonId` integer PRIMARY KEY NOT NULL,
	`people` text NOT NULL,
	FOREIGN KEY (`seasonId`) REFERENCES `seasons`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `involvements` (
	`seasonId` integer NOT NULL,
	`playerId` text NOT NULL,
	`seq` integer NOT NULL,
	`isRemix` integer NOT NULL,
	PRIMARY KEY(`seasonId`, `playerId`, `seq`),
	FOREIGN KEY (`seasonId`) REFERENCES `seasons`(`id`) ON UPDATE no action ON DELETE cascade
) WITHOUT ROWID;
--> statement-breakpoint
INSERT OR IGNORE INTO `involvements`
SELECT `seasonId`, `remixer`, `seq`, 1 FROM `entries`
WHERE `inForce` AND `remixer` IS NOT NULL AND `seasonId` IN (SELECT `id` FROM `seasons`);
--> statement-breakpoint
INSERT OR IGNORE INTO `involvements`
SELECT `seasonId`, named.atom, `seq`, `remixer` IS NOT NULL FROM `entries`, json_tree(iif(json_valid(`events`), `events`, '[]')) AS named
WHERE `inForce` AND named.key IN ('from', 'owner') AND named.type = 'text' AND `seasonId` IN (SELECT `id` FROM `seasons`);
--> statement-breakpoint
CREATE TABLE `unarchived` (
	`seasonId` integer NOT NULL,
	`seq` integer NOT NULL,
	PRIMARY KEY(`seasonId`, `seq`),
	FOREIGN KEY (`seasonId`) REFERENCES `seasons`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
-- A remix's picture was archived just before its post was sent.
INSERT INTO `unarchived`
SELECT `seasonId`, `seq` FROM (
	SELECT `seasonId`, `seq` FROM `redraws`
	UNION SELECT `seasonId`, `picture` ->> 'seq' FROM `outbox` WHERE `picture` ->> 'kind' = 'remix'
) WHERE `seasonId` IN (SELECT `id` FROM `seasons`);
--> statement-breakpoint
DROP TABLE `redraws`;
