import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import { checkTruce } from "../../../game/truce.ts";
import { say, spaced } from "../../../language/text.ts";
import { describePrompt, type TrucePrompt } from "../../../text/truces.ts";
import type { PageRequest } from "../../protocol.ts";
import { act, own } from "../state/draft.ts";
import { info, isPast, latest, me, names, now } from "../state/season.ts";
import { inspected } from "../state/selection.ts";
import { label } from "../words.tsx";
import { Bar, BarButton } from "./bar.tsx";

function maySign(partner: string): boolean {
  const id = own.value?.player.id;
  if (id === undefined || isPast.value || info.value?.closure) return false;
  return !checkTruce(latest.value.state, id, partner, now.value);
}

const opened = signal<TrucePrompt | undefined>(undefined);

/** The truce that the bar asks about, for as long as it can be signed. */
export const askedTruce = computed(() =>
  opened.value && maySign(opened.value.partner) ? opened.value : undefined,
);

function TruceButton({ prompt }: { prompt: TrucePrompt }): JSX.Element | null {
  if (!maySign(prompt.partner)) return null;
  const open = (): void => {
    opened.value = prompt;
    inspected.value = undefined;
  };
  const verb = ({ answer: "offered", renew: "renew", swap: "offer", chosen: "offer" } as const)[prompt.kind];
  return (
    <button type="button" class={prompt.kind === "answer" ? "main" : ""} onClick={open}>
      {label(spaced("🤝", say(`truce.button.${verb}`)))}
    </button>
  );
}

/** Among the tools: an offer that waits, or one that would help. */
export function SuggestedTruce(): JSX.Element | null {
  const prompt = me.value?.truce;
  return prompt ? <TruceButton prompt={prompt} /> : null;
}

/** On the card of a neighbour's tile. */
export function TruceWith({ partner }: { partner: string }): JSX.Element {
  const suggested = me.value?.truce;
  return <TruceButton prompt={suggested?.partner === partner ? suggested : { kind: "chosen", partner }} />;
}

export function AskingTruce({ prompt }: { prompt: TrucePrompt }): JSX.Element {
  const close = (): void => {
    opened.value = undefined;
  };
  const send = (request: PageRequest) => (): Promise<void> => act(request).then(close);
  const answer = (offer: number): JSX.Element => (
    <>
      <BarButton
        text={say("truce.button.decline")}
        onClick={send({ type: "answer", offer, answer: "decline" })}
      />
      <BarButton
        main
        text={say("truce.button.accept")}
        onClick={send({ type: "answer", offer, answer: "accept" })}
      />
    </>
  );
  return (
    <Bar text={describePrompt(prompt, latest.value.state.settings, names.value)}>
      <BarButton focused text={say("truce.button.notNow")} onClick={close} />
      {prompt.kind === "answer" ? (
        answer(prompt.offer)
      ) : (
        <BarButton
          main
          text={say("truce.button.offer")}
          onClick={send({ type: "offer", partner: prompt.partner })}
        />
      )}
    </Bar>
  );
}
