// Links into the page, to be handed to someone else.

import { button, el, input } from "./dom.js";

export const link = (room, parameters) => new URL(`#${room}?${new URLSearchParams(parameters)}`, location).href;

export function linkToShare(label, address) {
  const box = input({ value: address, readOnly: true, ariaLabel: label });
  // navigator.clipboard is missing on plain HTTP.
  const copy = () => {
    box.select();
    document.execCommand("copy");
  };
  return el(".field", el("span", label), el(".joined", box, button("Copy", copy)));
}

export function reachNote() {
  const isLocal = /^(localhost|127\..*|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);
  return (
    isLocal &&
    el("p.note", "These links work on this computer only. For others, open the page by its address on the network.")
  );
}
