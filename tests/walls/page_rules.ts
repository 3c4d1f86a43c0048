import { SECTIONS } from "../../islands/provider/index.tsx";
import { admin, anyone, guest, owner, refused, searches, user, viewer } from "./rule.ts";

const projects = searches(
  guest({}, (id) => ({ project: id.projectId, sample: id.sampleId, filter: id.filterId })),
);
const patients = searches(viewer({}, ({ patientId }) => ({ patient: patientId })));
const variants = viewer({}, (_, { gene }) => ({ find: gene }));

/** Every page, with the values of its path and its query. One that only redirects is open to anyone. */
export const PAGE_RULES = {
  "/": anyone(),
  "/account/password": refused(/link/, anyone({ key: "made-up" })),
  "/admin": anyone(),
  "/admin/widgets": anyone(),
  "/guide": anyone(),
  "/guide/:name": anyone({ name: "user-guide" }),
  "/guide/:chapter/:name": anyone({ chapter: "using", name: "review" }),
  "/guide/images/:name": anyone({ name: "workbench.png" }),
  "/light": anyone(),
  "/lock": anyone(),
  "/login": anyone(),
  "/provider": anyone(),
  "/register": anyone(),
  "/registration": anyone(),
  "/terms_conditions": anyone(),
  "/welcome": anyone(),
  "/workflow": anyone(),

  "/account/switch": user(),
  "/admin/my_profile": user(),
  "/join_subject": user(),

  "/admin/overview": guest(),
  "/dashboard": guest(),
  "/light/dashboard": guest(),
  "/pro/dashboard": guest(),
  "/light/internal": projects,
  "/projects/internal": projects,
  "/pro": guest(),
  "/pro/:app": searches(
    guest((id) => ({ app: "gens", project: id.projectId, sample: id.sampleId }), { app: "exambrowser" }, {
      app: "varexp",
    }),
  ),
  "/light/statim": guest(),
  "/patients/statim": guest(),
  "/worklist/:set": guest({ set: "open" }, { set: "unfinished" }, { set: "finished" }),

  "/light/byvariant": variants,
  "/patients/byvariant": variants,
  "/variants/variantsall": variants,
  "/light/patients": patients,
  "/patients/patientsall": patients,
  "/pro/patients": patients,
  "/pseudopanels": viewer(),
  "/updates": viewer(),
  "/workflow/:id": viewer({ id: 0 }, ({ workflowId }) => ({ id: workflowId })),
  "/worklist/pathogenic": viewer(),

  "/audit": owner(),
  "/members": owner(),
  "/settings": owner(),

  "/provider/:section": admin(...Object.keys(SECTIONS).map((section) => ({ section }))),
  "/provider/audit": admin(),
};
