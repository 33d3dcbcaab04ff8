/** The words that the news and posts of 1.0.0 and 1.1.0 were made of. */
const WORDS = new Set(
  `
  A a accordingly across add Added added after again against ahead aim all allow already an and any
  Anyone anyone are around as asked at attack away b back be been before below Berlin best between
  Biggest black block blocks blow board bolt bolts boom booms Boost boost border Bought bought browser
  burst bursts but by call came Can can cancelled cap capture changed channels charge charges claim
  Claimed claimed clear Cleared cleared climbs clock close closing column Comeback comes computer
  computers cost costs couldn count countdown counting counts cover cpu crown crumbling Daily date day
  days deadline Defended defended Defense defense delete deleted different digest Discord do doesn Don
  down download drafts drill drills dropped drops drove due during Each each earn earns easy edge edit
  else en end Ended ended ending ends entered entries entry erased Europe Every every everyone exists
  expand Extra fewer Fiercest fire firing first flattens fly follow for forfeit forfeited free Freed
  freed freeze freezes from frozen gain gaining Gave gave gets give go goes gone grew grow grown grows
  had hand hands hard has have height held hide highest Hit hit Hits hits hold holds Home home hour
  hours I If if imported in instead into is isn It it Its its join Joined joined Joining Just just kept
  Kicked kicked Knocked knocks L Land land larger Last last lasts latest lead leader leads leaves
  leaving left Let let lets level limit line Listen little long longer losing loss lost lot low Lowered
  lowered M made make makes Manage many may members min minute minutes moderator more most mostly Move
  move moved music must My my n named nd near nearest need needs neighbours never New new newcomers news
  Next next No no Nobody nobody none normal not nothing Now now nowhere nuke nukes number of off on once
  One one Only only onto open Opened opened or other others Out out over own pass Passed passed passes
  Paused paused peace peak permission picked place places Plan play played player players playlist
  Please podium point points posts powerup powerups price pulling pushed Put put Queued queued quiet
  Raised raised rd ready Reason recap refused rejoin reload reloading Remix remix remixes removed reopen
  replay resume resumed resumes right rival road role Roles roles room rose roughly row ruled rules run
  runs rush s Saturday Save save saving says sealed season seasons seated second sells Server server Set
  set sets Settings share shop shot show shows sides so some someone spared st stand standing start
  started starts status stays steals Still still stole stolen stop stopped stops straight strikes such t
  Take take taken takes taking tears tell th than thanks That that thaw The the Theft Their their them
  theme Then then There They they This this through tile tiles Time time timelapse to today Too too Took
  took top tore touch traded true try turn turns twice under undid undo unlock Unlocked unlocked unlocks
  until up Use use Used used voided wait waiting waits warning was Watch way Weakened weakened week
  Weekly weekly went when where which who whole whose why width win winner wins with within won work
  would x y Yesterday yesterday yet You you Your your yours Z zone`.split(/\s+/),
);

/** Anyone can take a nickname such as "the", "12" or "G3". */
export function couldBeWording(name: string): boolean {
  return /^[A-Z]{1,2}\d+$/.test(name) || (name.match(/\p{L}+/gu) ?? []).every((word) => WORDS.has(word));
}
