import { Idiomorph } from "idiomorph";

const TYPING = "textarea, input:not([type=checkbox], [type=radio], [type=range], [type=file])";

export function morph(html) {
  Idiomorph.morph(document.getElementById("app"), html, {
    morphStyle: "innerHTML",
    // This also freezes the focused element's children, so a button must never be given it.
    ignoreActiveValue: Boolean(document.activeElement?.matches(TYPING)),
  });
}
