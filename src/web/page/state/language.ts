import { effect } from "@preact/signals";
import { LANGUAGE_PARAMETER } from "../../protocol.ts";
import { LOCALE } from "../words.tsx";
import { presentFragment } from "./address.ts";
import { me } from "./season.ts";

/** The page is served before anyone is known, so it loads again for someone who has set another language. */
export function followLanguageSetting(): void {
  effect(() => {
    if (!me.value) return;
    const wanted = me.value.locale ?? null;
    const address = new URL(location.href);
    const asked = address.searchParams.get(LANGUAGE_PARAMETER);
    if (wanted === asked || wanted === LOCALE) return;
    address.search = wanted ? `${LANGUAGE_PARAMETER}=${wanted}` : "";
    address.hash = presentFragment();
    location.replace(address);
  });
}
