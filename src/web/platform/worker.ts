import { useEffect, useState } from "preact/hooks";
import { reloadOnce, siteNow } from "./reload.ts";

const RETRY_MS = 4000;

export interface Working<Report> {
  /** The latest that the worker has sent about this request. */
  report: Report | null;
  failed: boolean;
}

/** A worker takes a request as a message, posts what it finds, and tells of a failure by `reportError`. */
export function askWorker<Report>(
  worker: Worker,
  request: object,
  onReport: (report: Report) => void,
  onFailure: () => void,
): void {
  worker.onmessage = ({ data }) => onReport(data);
  worker.onerror = (event) => {
    event.preventDefault();
    console.error(event.message ?? "A worker could not be loaded.");
    onFailure();
    // After an upgrade its file is gone, and only a reload finds the heir.
    void siteNow().then((site) => site === "upgraded" && reloadOnce());
  };
  worker.postMessage(request);
}

/** Gives each request to a new worker, and to another if that fails. A null request stops work and keeps the report. */
export function useWorker<Report>(start: () => Worker, request: object | null): Working<Report> {
  const [working, setWorking] = useState<Working<Report>>({ report: null, failed: false });
  useEffect(() => {
    if (request === null) return;
    setWorking({ report: null, failed: false });
    let worker: Worker;
    let retry: ReturnType<typeof setTimeout>;
    function stop(): void {
      clearTimeout(retry);
      worker.terminate();
    }
    function fail(): void {
      stop();
      setWorking({ report: null, failed: true });
      retry = setTimeout(ask, RETRY_MS);
    }
    function ask(): void {
      worker = start();
      askWorker<Report>(worker, request!, (report) => setWorking({ report, failed: false }), fail);
    }
    ask();
    return stop;
  }, [request]);
  return working;
}
