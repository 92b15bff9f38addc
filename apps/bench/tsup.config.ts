import { appBuilds } from "../../tsup.app.ts";

// A race starts hundreds of workers.
export default appBuilds({ "trial.worker": [] });
