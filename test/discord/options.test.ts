import { expect, test } from "vitest";
import { startSeason } from "../faults/support.ts";
import { goQuick } from "../quick/support.ts";

test.each(["constructor", "__proto__", "toString"])(
  "the text %s stays text beside a channel, a person or a file",
  async (word) => {
    const { server, logged } = await goQuick();
    const { mod, ana, record } = await startSeason(server, { name: word });
    expect(await record()).toContain(`title ${word}`);
    const kick = await mod.run("season kick", { player: ana, reason: word });
    expect(kick.text.replaceAll("\\", "")).toContain(word);
    const music = await mod.run("season music", { file: { name: "a.mp3", data: "" }, link: word });
    expect(music.text).toContain("isn't a link");
    expect(logged).toEqual([]);
  },
);

test("a reason that is the player's id stays text", async () => {
  const { server, logged } = await goQuick();
  const { mod, ana } = await startSeason(server);
  expect((await mod.run("season kick", { player: ana, reason: ana.id })).text).toContain(`Reason: ${ana.id}`);
  expect(logged).toEqual([]);
});
