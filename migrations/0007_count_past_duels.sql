INSERT INTO `hexbox_duelists` (`guildId`, `userId`, `wins`, `losses`, `draws`)
WITH duels AS (
  SELECT `guildId`, `allyId`, `enemyId`, `state` ->> 'result' AS result FROM `hexbox_battles`
  WHERE `enemyId` IS NOT NULL AND `stage` = 'begun' AND `state` ->> 'result' IS NOT NULL
)
SELECT `guildId`, userId, sum(won), sum(lost), sum(drew) FROM (
  SELECT `guildId`, `allyId` AS userId, result = 'won' AS won, result = 'lost' AS lost, result = 'draw' AS drew FROM duels
  UNION ALL
  SELECT `guildId`, `enemyId`, result = 'lost', result = 'won', result = 'draw' FROM duels
) GROUP BY `guildId`, userId;
