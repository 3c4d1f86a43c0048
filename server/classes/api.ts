import type { classesApi } from "../../contract/api/classes.ts";
import type { Handlers } from "../web/handlers.ts";
import { changeClasses } from "./change_classes.ts";
import { classKey } from "./class_key.ts";
import { classHistory, findInterpretation } from "./interpretation.ts";
import { isSharing, partnerClasses, setSharing } from "./partners.ts";

const CHANGED = "Interpretation has been changed.";

export const classHandlers: Handlers<typeof classesApi> = {
  async "GET /change_interpretation"({ db, actor, input }) {
    const key = await classKey(db, actor, input.variantId, input, "read");
    return {
      ...await findInterpretation(db, key),
      classHistory: input.what === "hist" ? await classHistory(db, key) : null,
      partnerClasses: input.what === "part" ? await partnerClasses(db, key) : null,
      sharing: await isSharing(db, actor.workspaceId),
    };
  },

  async "POST /change_interpretation"({ db, actor, input }) {
    const [changed] = await changeClasses(db, actor, [input], input);
    return { ...changed, message: CHANGED };
  },

  "POST /change_interpretations": async ({ db, actor, input }) => ({
    variants: await changeClasses(db, actor, input.variants, input),
    message: CHANGED,
  }),

  "GET /partner_sharing": async ({ db, actor }) => ({ sharing: await isSharing(db, actor.workspaceId) }),

  async "POST /partner_sharing"({ db, actor, input: { sharing } }) {
    await setSharing(db, actor, sharing);
    return {
      sharing,
      message: sharing ? "Classes are now shared with partners." : "Classes are no longer shared.",
    };
  },
};
