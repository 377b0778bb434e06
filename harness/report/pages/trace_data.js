// Unpacks what trace_page.cpp packed.
/* exported Variant */
"use strict";

/**
 * @typedef {object} PackedVariant
 * @property {string} name
 * @property {string} file
 * @property {string} source
 * @property {boolean} truncated
 * @property {string[]} takeaways
 * @property {[number, number | null, number, number | null][]} calls
 * @property {Record<string, number[]>} frames Each member's changes from frame to frame.
 *
 * @typedef {object} PageData
 * @property {number} chosen
 * @property {number} side
 * @property {{name: string, label: string}[]} marks
 * @property {string[]} events
 * @property {PackedVariant[]} variants
 * @property {string[]} texts
 * @property {number[][]} lists
 *
 * @typedef {{name: string, cells: string, focus: number, note: string}} StateRow
 * @typedef {ReturnType<Variant["frame"]>} Frame
 */

/** One solution's trace. Steps count from 0. */
class Variant {
    /** @param {PageData} data @param {PackedVariant} packed */
    constructor(data, packed) {
        this.data = data;
        this.name = packed.name;
        this.file = packed.file;
        this.source = packed.source;
        this.truncated = packed.truncated;
        this.takeaways = packed.takeaways;
        this.calls = packed.calls.map(([text, parent, firstStep, leafStep]) => ({
            text: data.texts[text],
            parent,
            firstStep,
            leafStep,
        }));
        /** @type {Record<string, number[]>} */
        this.members = {};
        for (const [name, changes] of Object.entries(packed.frames)) {
            let value = 0;
            this.members[name] = changes.map((change) => (value += change));
        }
        let board = Array(data.side ** 2).fill(0);
        /** The marks of each square, as bits. @type {number[][]} */
        this.boards = this.members.boardChange.map((list) => {
            const changes = data.lists[list];
            board = [...board];
            for (let index = 0; index < changes.length; index += 2) {
                board[changes[index]] ^= changes[index + 1];
            }
            return board;
        });
        this.lastStep = this.members.event.length - 1;
        this.solutionSteps = [...this.members.event.keys()].filter(
            (step) => this.event(step) === "solution",
        );
    }

    /** @param {number} step */
    event(step) {
        return this.data.events[this.members.event[step]];
    }

    /** @param {number} step */
    frame(step) {
        const { texts, lists } = this.data;
        const member = (/** @type {string} */ name) => this.members[name][step];
        return {
            step,
            event: this.event(step),
            line: member("line"),
            path: this.pathTo(member("call")),
            calls: member("calls"),
            tested: member("tested"),
            deadEnds: member("deadEnds"),
            solutions: member("solutions"),
            caption: texts[member("caption")],
            choices: lists[member("choices")],
            board: this.boards[step],
            state: lists[member("state")].map((row) => {
                const [name, cells, focus, note] = lists[row];
                return { name: texts[name], cells: texts[cells], focus, note: texts[note] };
            }),
        };
    }

    /** The calls from the root down to this one. @param {number} call @returns {number[]} */
    pathTo(call) {
        const { parent } = this.calls[call];
        return parent === null ? [call] : [...this.pathTo(parent), call];
    }

    /**
     * The step at which this variant is on the same node as `other`, having made as many calls,
     * and at the same event if it has one. The last step, if the trace was cut before that.
     * @param {Variant} other @param {number} otherStep
     */
    stepLike(other, otherStep) {
        const isAlike = (/** @type {string} */ name, /** @type {number} */ step) =>
            this.members[name][step] === other.members[name][otherStep];
        const onNode = [...this.members.call.keys()].filter(
            (step) => isAlike("call", step) && isAlike("calls", step),
        );
        return onNode.find((step) => isAlike("event", step)) ?? onNode[0] ?? this.lastStep;
    }
}
