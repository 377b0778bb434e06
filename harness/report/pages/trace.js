// The player: which variant and step are shown, and the controls, keys and links that change them.
/* global Panels, Tree, Variant, byId, element */
"use strict";

class Player {
    /** @param {PageData} data */
    constructor(data) {
        this.variants = data.variants.map((packed) => new Variant(data, packed));
        this.variant = this.variants[data.chosen];
        this.step = 0;
        this.panels = new Panels(data, (step) => this.goTo(step));
        this.tree = new Tree((step) => this.goTo(step));
        this.scrubber = /** @type {HTMLInputElement} */ (byId("scrubber"));
        this.speed = /** @type {HTMLSelectElement} */ (byId("speed"));
        this.animation = 0;
        this.addressTimer = 0;
    }

    /** @param {Variant} variant @param {number} step */
    load(variant, step) {
        this.variant = variant;
        for (const button of byId("variants").children) {
            button.ariaPressed = String(button.textContent === variant.name);
        }
        this.scrubber.max = String(variant.lastStep + 1);
        byId("ticks").replaceChildren(
            ...variant.solutionSteps.map((solution) => {
                const tick = element("i", "");
                tick.style.left = `${(100 * solution) / variant.lastStep}%`;
                return tick;
            }),
        );
        this.panels.load(variant);
        this.tree.load(variant);
        this.show(step);
    }

    /** @param {Variant} variant */
    switchTo(variant) {
        if (variant !== this.variant) {
            this.load(variant, variant.stepLike(this.variant, this.step));
        }
    }

    /** @param {number} step */
    show(step) {
        const { lastStep, truncated } = this.variant;
        this.step = Math.min(Math.max(step, 0), lastStep);
        const frame = this.variant.frame(this.step);
        this.panels.draw(this.variant, frame);
        this.tree.draw(this.variant, frame);
        this.scrubber.value = String(this.step + 1);
        this.scrubber.style.setProperty("--done", `${(100 * this.step) / lastStep}%`);
        byId("step").textContent = `${this.step + 1} / ${lastStep + 1}${truncated ? " (cut)" : ""}`;
        byId("link").textContent = "Copy link";
        // Browsers limit how often the address may change.
        clearTimeout(this.addressTimer);
        this.addressTimer = setTimeout(() => this.updateAddress(), 200);
    }

    /** @param {number} step */
    goTo(step) {
        this.pause();
        this.show(step);
    }

    nextSolution() {
        this.goTo(this.variant.solutionSteps.find((step) => step > this.step) ?? Infinity);
    }

    previousSolution() {
        this.goTo(this.variant.solutionSteps.filter((step) => step < this.step).at(-1) ?? 0);
    }

    play() {
        if (this.step === this.variant.lastStep) {
            this.show(0);
        }
        let before = performance.now();
        let due = 1;
        const advance = () => {
            // A tab that was in the background goes on from where it was.
            const now = performance.now();
            due += (Math.min(now - before, 250) / 1000) * Number(this.speed.value);
            before = now;
            this.animation = requestAnimationFrame(advance);
            if (due >= 1) {
                this.show(this.step + Math.floor(due));
                due %= 1;
            }
            if (this.step === this.variant.lastStep) {
                this.pause();
            }
        };
        this.animation = requestAnimationFrame(advance);
        byId("play").ariaPressed = "true";
        byId("caption").ariaLive = "off";
    }

    pause() {
        cancelAnimationFrame(this.animation);
        this.animation = 0;
        byId("play").ariaPressed = "false";
        byId("caption").ariaLive = "polite";
    }

    playOrPause() {
        if (this.animation) {
            this.pause();
        } else {
            this.play();
        }
    }

    /** @param {number} change */
    changeSpeed(change) {
        const index = this.speed.selectedIndex + change;
        this.speed.selectedIndex = Math.min(Math.max(index, 0), this.speed.length - 1);
    }

    nextVariant() {
        const next = this.variants.indexOf(this.variant) + 1;
        this.switchTo(this.variants[next % this.variants.length]);
    }

    layOutTree() {
        this.tree.load(this.variant);
        this.tree.draw(this.variant, this.variant.frame(this.step));
    }

    zoom() {
        this.tree.showsWhole = !this.tree.showsWhole;
        byId("zoom").ariaPressed = String(this.tree.showsWhole);
        this.layOutTree();
    }

    updateAddress() {
        const place = new URLSearchParams({ variant: this.variant.name, step: `${this.step + 1}` });
        history.replaceState(null, "", `#${place}`);
    }

    followAddress() {
        const place = new URLSearchParams(location.hash.slice(1));
        const variant = this.variants.find(({ name }) => name === place.get("variant"));
        this.pause();
        this.load(variant ?? this.variant, (parseInt(place.get("step") ?? "") || 1) - 1);
    }

    async copyLink() {
        this.pause();
        this.updateAddress();
        try {
            await navigator.clipboard.writeText(location.href);
            byId("link").textContent = "Copied";
        } catch {
            byId("link").textContent = "See address bar";
        }
    }
}

/** @param {Player} player */
function connectControls(player) {
    /** A button's id, its keys, and what they do. @type {[string, string[], () => void][]} */
    const commands = [
        ["first", ["Home"], () => player.goTo(0)],
        ["back", ["ArrowLeft"], () => player.goTo(player.step - 1)],
        ["play", [" "], () => player.playOrPause()],
        ["forward", ["ArrowRight"], () => player.goTo(player.step + 1)],
        ["last", ["End"], () => player.goTo(Infinity)],
        ["next-solution", ["n", "N"], () => player.nextSolution()],
        ["link", [], () => player.copyLink()],
        ["zoom", [], () => player.zoom()],
        ["", ["p", "P"], () => player.previousSolution()],
        ["", ["v", "V"], () => player.nextVariant()],
        ["", ["+", "="], () => player.changeSpeed(1)],
        ["", ["-"], () => player.changeSpeed(-1)],
    ];
    for (const [id, , command] of commands) {
        document.getElementById(id)?.addEventListener("click", command);
    }
    document.addEventListener("keydown", (event) => {
        const command = commands.find(([, keys]) => keys.includes(event.key));
        const opensMenu = event.key === " " && event.target === player.speed;
        if (command && !opensMenu && !event.altKey && !event.ctrlKey && !event.metaKey) {
            event.preventDefault();
            command[2]();
        }
    });
    for (const variant of player.variants) {
        const button = element("button", "", variant.name);
        button.addEventListener("click", () => player.switchTo(variant));
        byId("variants").append(button);
    }
    player.scrubber.addEventListener("input", () => player.goTo(player.scrubber.valueAsNumber - 1));
    addEventListener("hashchange", () => player.followAddress());
    addEventListener("resize", () => player.layOutTree());
}

const player = new Player(JSON.parse(byId("data").textContent ?? ""));
connectControls(player);
player.followAddress();
