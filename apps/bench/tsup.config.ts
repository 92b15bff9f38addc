import { appBuilds } from "../../tsup.app.ts";

export default appBuilds();
