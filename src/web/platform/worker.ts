import { useEffect, useState } from "preact/hooks";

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
  };
  worker.postMessage(request);
}

/** Gives each request to a worker of its own, which ends with it. A null request stops work and keeps the report. */
export function useWorker<Report>(start: () => Worker, request: object | null): Working<Report> {
  const [working, setWorking] = useState<Working<Report>>({ report: null, failed: false });
  useEffect(() => {
    if (request === null) return;
    setWorking({ report: null, failed: false });
    const worker = start();
    askWorker<Report>(
      worker,
      request,
      (report) => setWorking({ report, failed: false }),
      () => setWorking({ report: null, failed: true }),
    );
    return () => worker.terminate();
  }, [request]);
  return working;
}
