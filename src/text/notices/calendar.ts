import { dated, fromNow, say, sentences, type Text } from "../../language/text.ts";
import { describeLeadOf, type Placing } from "../standings.ts";
import type { Cast } from "./cast.ts";

export type CalendarNotice =
  | {
      code: "calendar.lastDay" | "calendar.lastHours";
      title: string;
      endsAt: number;
      top: readonly Placing[];
    }
  | { code: "calendar.calmSoon"; at: number }
  | { code: "calendar.calm"; endsAt: number }
  | { code: "calendar.calmAgain" | "calendar.calmLifted" }
  | { code: "calendar.boost"; turns: number; end: number }
  | { code: "calendar.boostForYou"; end: number };

export function wordCalendar(notice: CalendarNotice, { names }: Cast): Text {
  switch (notice.code) {
    case "calendar.lastDay":
    case "calendar.lastHours":
      return sentences(
        say(`notices.${notice.code}`, { title: notice.title, when: fromNow(notice.endsAt) }),
        describeLeadOf(notice.top, names),
      );
    case "calendar.calmSoon":
      return say("calm.soon", { when: fromNow(notice.at) });
    case "calendar.calm":
      return say("calm.begun", { when: fromNow(notice.endsAt) });
    case "calendar.calmAgain":
      return say("calm.again");
    case "calendar.calmLifted":
      return say("calm.lifted");
    case "calendar.boost":
      return say("notices.calendar.boost", { turns: notice.turns, end: dated(notice.end) });
    case "calendar.boostForYou":
      return say("notices.calendar.boostForYou", { when: fromNow(notice.end) });
  }
}
