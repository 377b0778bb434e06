// Draws one frame: the story, the board, the variables, the source and the solutions.
/* exported Panels, byId, element, reveal */
"use strict";

/** @param {string} id */
function byId(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} tag @param {string} className @param {(Node | string)[]} children */
function element(tag, className, ...children) {
    const made = document.createElement(tag);
    made.className = className;
    made.append(...children);
    return made;
}

/**
 * Scrolls the pane around `target`, and never the page, if it is near the pane's edge or beyond.
 * @param {Element} target @param {"x" | "y"} axis
 */
function reveal(target, axis) {
    const pane = /** @type {HTMLElement} */ (target.closest(".scroll"));
    const size = axis === "x" ? "width" : "height";
    const [outer, inner] = [pane.getBoundingClientRect(), target.getBoundingClientRect()];
    const offCentre = inner[axis] + inner[size] / 2 - (outer[axis] + outer[size] / 2);
    if (Math.abs(offCentre) > 0.36 * outer[size]) {
        pane[axis === "x" ? "scrollLeft" : "scrollTop"] += offCentre;
    }
}

/** A line of source, in spans for its colours. @param {string} line */
function highlighted(line) {
    const kinds = {
        comment: /\/\/.*/,
        keyword: /\b(?:class|public|private|const|if|else|for|while|continue|break|return)\b/,
        type: /\b(?:void|bool|int|unsigned|auto|vector|string)\b/,
        literal: /\b(?:\d+U?|true|false)\b|'.'/,
    };
    const token = Object.values(kinds).map((pattern) => pattern.source);
    return line.split(new RegExp(`(${token.join("|")})`)).map((text, index) => {
        const kind = index % 2 && Object.entries(kinds).find(([, pattern]) => pattern.test(text));
        return kind ? element("span", kind[0], text) : text;
    });
}

class Panels {
    /** @param {PageData} data @param {(step: number) => void} goTo */
    constructor(data, goTo) {
        this.data = data;
        this.goTo = goTo;
        for (let index = 0; index < data.side; index++) {
            byId("row-numbers").append(element("span", "", String(index)));
            byId("column-numbers").append(element("span", "", String(index)));
        }
        for (const { name, label } of data.marks.filter((mark) => mark.label)) {
            byId("legend").append(element("li", "", element("i", `square mark-${name}`), label));
        }
    }

    /** Draws what stays the same from step to step. @param {Variant} variant */
    load(variant) {
        const lines = variant.source.trimEnd().split("\n");
        byId("file").textContent = variant.file;
        byId("source").replaceChildren(...lines.map((line) => element("li", "", ...highlighted(line))));
        byId("takeaways").replaceChildren(...variant.takeaways.map((text) => element("li", "", text)));
        byId("found").replaceChildren();
        const states = [...new Set(variant.members.state)];
        const mostRows = states.reduce((most, id) => Math.max(most, this.data.lists[id].length), 0);
        byId("state").style.setProperty("--rows", String(mostRows));
    }

    /** @param {Variant} variant @param {Frame} frame */
    draw(variant, frame) {
        for (const id of ["event", "board", "path", "source"]) {
            byId(id).dataset.event = frame.event;
        }
        byId("event").textContent = frame.event.replace("-", " ");
        byId("caption").textContent = frame.caption;
        byId("calls").textContent = frame.calls.toLocaleString("en");
        byId("tested").textContent = frame.tested.toLocaleString("en");
        byId("dead-ends").textContent = frame.deadEnds.toLocaleString("en");
        byId("solutions").textContent = frame.solutions.toLocaleString("en");
        byId("takeaways").hidden = frame.step !== variant.lastStep;
        byId("choices").textContent = `[${frame.choices.join(", ")}]`;
        byId("board").replaceChildren(...this.squares(frame.board));
        byId("state").replaceChildren(...frame.state.map((row) => this.stateRow(row)));
        byId("path").replaceChildren(
            ...frame.path.map((call) => element("li", "", element("code", "", variant.calls[call].text))),
        );
        this.markLine(frame.line);
        this.showSolutions(variant, frame.solutions);
    }

    /** @param {number[]} board */
    squares(board) {
        const { side, marks } = this.data;
        return board.map((set, index) => {
            const shade = (Math.floor(index / side) + (index % side)) % 2 ? "dark" : "light";
            const names = marks.filter((_, bit) => (set >> bit) & 1).map(({ name }) => `mark-${name}`);
            return element("i", ["square", shade, ...names].join(" "));
        });
    }

    /** @param {StateRow} row */
    stateRow({ name, cells, focus, note }) {
        const boxes = [...cells].map((cell, index) => {
            const box = element("span", "0.".includes(cell) ? "" : "set", cell === "." ? "" : cell);
            box.classList.toggle("focus", index === focus);
            return box;
        });
        const label = element("code", "", name, " ", element("small", "", note));
        const row = element("div", "variable", element("div", "cells", ...boxes), label);
        row.dataset.name = name;
        return row;
    }

    /** @param {number} line */
    markLine(line) {
        const running = byId("source").children[line - 1];
        byId("source").querySelector("[aria-current]")?.removeAttribute("aria-current");
        running.setAttribute("aria-current", "step");
        reveal(running, "y");
    }

    /** @param {Variant} variant @param {number} count */
    showSolutions(variant, count) {
        const found = byId("found");
        while (found.childElementCount > count) {
            found.lastElementChild?.remove();
        }
        const missing = variant.solutionSteps.slice(found.childElementCount, count);
        for (const step of missing) {
            const { board, choices, solutions } = variant.frame(step);
            const button = element("button", "board", ...this.squares(board));
            button.title = `Solution ${solutions}: ${choices.join(" ")}`;
            button.addEventListener("click", () => this.goTo(step));
            found.append(button);
        }
        if (missing.length > 0 && found.lastElementChild) {
            reveal(found.lastElementChild, "x");
        }
    }
}
