// Draws the recursion tree. Every node has its final place from the start, so that nothing moves
// as the tree grows, and a step only changes the classes of the few nodes that it concerns.
/* exported Tree */
/* global byId, reveal */
"use strict";

/** @param {string} tag @param {Record<string, string | number>} attributes */
function shape(tag, attributes, text = "") {
    const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) {
        made.setAttribute(name, String(value));
    }
    made.textContent = text;
    return made;
}

/**
 * Leaves take a slot each, from the left, and a parent sits midway over its children.
 * @param {Variant["calls"]} calls
 */
function slotsOf(calls) {
    const spans = calls.map(() => ({ first: Infinity, last: -Infinity }));
    let leaves = 0;
    calls.forEach((_, call) => {
        if (calls[call + 1]?.parent !== call) {
            spans[call] = { first: leaves, last: leaves++ };
        }
    });
    const slots = calls.map(() => 0);
    for (let call = calls.length - 1; call >= 0; call--) {
        slots[call] = (spans[call].first + spans[call].last) / 2;
        const { parent } = calls[call];
        if (parent !== null) {
            spans[parent].first = Math.min(spans[parent].first, slots[call]);
            spans[parent].last = Math.max(spans[parent].last, slots[call]);
        }
    }
    return { slots, leaves };
}

class Tree {
    static margin = 14;
    /** The room for each leaf: the least at which labels are legible, and that when scrolling. */
    static leastPitch = 13;
    static closePitch = 21;

    /** @param {(step: number) => void} goTo */
    constructor(goTo) {
        this.svg = byId("tree");
        this.showsWhole = false;
        /** @type {{edge: SVGElement, node: SVGElement, look: string}[]} */
        this.parts = [];
        this.svg.addEventListener("click", ({ target }) => {
            const step = /** @type {Element} */ (target).closest("g[data-step]")?.getAttribute("data-step");
            if (step) {
                goTo(Number(step));
            }
        });
    }

    /** Lays the tree out for the room that there is. @param {Variant} variant */
    load(variant) {
        const { slots, leaves } = slotsOf(variant.calls);
        const room = /** @type {HTMLElement} */ (this.svg.parentElement).clientWidth;
        const fitting = (room - 2 * Tree.margin) / leaves;
        const pitch = this.showsWhole || fitting >= Tree.leastPitch ? fitting : Tree.closePitch;
        const isDense = pitch < Tree.leastPitch;
        const radius = Math.min(Math.max(0.46 * pitch, 1.6), 10);
        const levels = variant.data.side;
        const rise = Math.min(Math.max(170 / levels, 25), 44);
        const places = slots.map((slot, call) => ({
            x: Tree.margin + (slot + 0.5) * pitch,
            y: Tree.margin + (variant.pathTo(call).length - 1) * rise,
        }));
        const [edges, nodes] = [shape("g", { class: "edges" }), shape("g", { class: "nodes" })];
        this.parts = variant.calls.map(({ text, parent, firstStep }, call) => {
            const { x, y } = places[call];
            const from = places[parent ?? call];
            const middle = (from.y + y) / 2;
            const edge = shape("path", { d: `M${from.x} ${from.y}C${from.x} ${middle} ${x} ${middle} ${x} ${y}` });
            const node = shape("g", { "data-step": firstStep, transform: `translate(${x} ${y})` });
            const choice = variant.data.lists[variant.members.choices[firstStep]].at(-1);
            node.append(shape("title", {}, text), shape("rect", { x: -radius, y: -radius, width: 2 * radius, height: 2 * radius }));
            if (!isDense) {
                node.append(shape("text", {}, String(choice ?? "")));
                node.append(shape("path", { d: `M${-radius} ${radius}L${radius} ${-radius}` }));
            }
            edges.append(edge);
            nodes.append(node);
            return { edge, node, look: "" };
        });
        this.svg.setAttribute("width", String(Math.floor(2 * Tree.margin + leaves * pitch)));
        this.svg.setAttribute("height", String(2 * Tree.margin + levels * rise));
        this.svg.style.fontSize = `${0.6 * radius + 5}px`;
        this.svg.classList.toggle("dense", isDense);
        this.svg.replaceChildren(edges, nodes);
        byId("zoom").hidden = fitting >= Tree.leastPitch;
    }

    /** @param {Variant} variant @param {Frame} frame */
    draw(variant, frame) {
        const running = frame.path[frame.path.length - 1];
        this.parts.forEach((part, call) => {
            const { leafStep } = variant.calls[call];
            let look = call < frame.calls ? "made" : "";
            look += leafStep !== null && leafStep <= frame.step ? ` ${variant.event(leafStep)}` : "";
            look += frame.path.includes(call) ? " open" : "";
            look += call === running ? " running" : "";
            if (look !== part.look) {
                part.look = look;
                part.edge.setAttribute("class", look);
                part.node.setAttribute("class", look);
            }
        });
        reveal(this.parts[running].node, "x");
    }
}
