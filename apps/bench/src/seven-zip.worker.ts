// The sources look for this worker beside the bundle that holds them.
import "@orecart/sources/seven-zip.worker";
