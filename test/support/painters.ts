import { createHash } from "node:crypto";
import drawBattle from "../../src/hexbox/render/task.ts";
import { Painter } from "../../src/render/painter.ts";
import packRecord from "../../src/season/pack-record.ts";

/** The real thread, shared by the tests of one process: starting it costs more than most tests do. */
class SharedPainter extends Painter {
  async close() {}
}

export const realPainter = new SharedPainter();

/** Draws nothing. A file says what was asked for, and its bytes differ when that does. */
export const notingPainter = Object.assign(new SharedPainter(), {
  async draw(_purpose, name, scene, ...details) {
    const asked = JSON.stringify([name, scene.state.remix, scene.state.players, details]);
    const data = createHash("sha1").update(asked).digest();
    return { name: `${name}.png`, data, description: name, asked: { name, scene, details } };
  },
  /** HEX-BOX's are drawn, but on the spot, and as if they had crossed to a thread. */
  drawOther: (_task, scene) => drawBattle(structuredClone(scene)),
});

/** Starting a job's thread costs more than most tests do. A timelapse is only noted, and a record is read on the spot. */
export async function runWithoutThread({ file }, prepare) {
  const input = await prepare();
  if (file.includes("pack-record")) return packRecord(input);
  return { name: "timelapse.gif", data: Buffer.from("noted"), description: "timelapse", asked: input };
}
