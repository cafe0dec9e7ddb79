// The page's side of `worker/announcement.js`.

/** @type {(registration: ServiceWorkerRegistration, question: "has-news" | "take-news") => Promise<boolean>} */
export const askWorker = (registration, question) =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    registration.active?.postMessage(question, [port2]);
  });
