import { expect, test } from "vitest";
import { plain } from "../../src/language/markup.ts";
import { typedStart } from "../../src/typed/moment.ts";
import { START } from "../support/table.ts";

function read(typed, zone = "Europe/Berlin") {
  try {
    return new Date(typedStart(typed, zone, START)).toISOString().slice(0, 16);
  } catch (error) {
    return plain(error.text, "en");
  }
}

test.each([
  ["friday 19:00", "2027-01-08T18:00"],
  ["On Friday at 7pm", "2027-01-08T18:00"],
  ["2027-01-08 19:00", "2027-01-08T18:00"],
  ["friday 19:00 UTC", "2027-01-08T19:00"],
  ["in 2 days", "2027-01-06T12:00"],
  ["in 90 minutes", "2027-01-04T13:30"],
  ["10:00", "2027-01-05T09:00"],
  ["25/1 19:00", "2027-01-25T18:00"],
  ["2/2 19:00", "2027-02-02T18:00"],
  ["3 April 19:00", "2027-04-03T17:00"],
])("on a Monday noon in January, %s in Berlin is %s UTC", (typed, moment) => {
  expect(read(typed)).toBe(moment);
});

test("a day is the zone's own, where that is tomorrow already", () => {
  expect(read("today 19:00", "Pacific/Auckland")).toBe("2027-01-05T06:00");
  expect(read("today 19:00", "America/St_Johns")).toBe("2027-01-04T22:30");
});

test.each([
  ["03/04", "reads two ways"],
  ["03.04.2027 19:00", "reads two ways"],
  ["today 10:00", "has passed"],
  ["last friday", "has passed"],
  ["2026-01-01", "has passed"],
  ["jan 3", "within the coming 180 days"],
  ["soon", "can't read"],
  ["friday 25:00", "can't read"],
  ["2027-02-30", "can't read"],
  ["friday to sunday", "can't read"],
])("%s is refused: %s", (typed, why) => {
  expect(read(typed)).toContain(why);
});
