// A thread that reads the imports for a running host and ends. Parsing half a million names would
// stall every match, and the decoder's 60 MiB would stay.
import { parentPort, workerData } from "node:worker_threads";
import { readImported } from "./read-imported.ts";

parentPort?.postMessage(await readImported(workerData as string));
