import { parentPort } from "node:worker_threads";
import { boardPng } from "./board-picture.ts";
import type { Commission, Delivery } from "./painter.ts";

parentPort?.on("message", async ({ id, scene, options }: Commission) => {
  try {
    parentPort?.postMessage({ id, png: await boardPng(scene, options) } satisfies Delivery);
  } catch (error) {
    parentPort?.postMessage({ id, error } satisfies Delivery);
  }
});
