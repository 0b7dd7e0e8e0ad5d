"""Init scripts that watch or hinder a page's way to the others."""

NO_WEBRTC = "delete window.RTCPeerConnection"
# Two pages with this find no route to each other, and both do to any other page.
BEHIND_A_WALL = r"""{
    const {prototype} = RTCPeerConnection, accept = prototype.setRemoteDescription;
    const {get} = Object.getOwnPropertyDescriptor(prototype, "localDescription");
    Object.defineProperty(prototype, "localDescription", {get() {
        const own = get.call(this);
        return own && {type: own.type, sdp: own.sdp.replace("s=-", "s=walled")};
    }});
    window.refusedRoutes = 0;
    prototype.setRemoteDescription = function ({type, sdp}) {
        if (sdp.includes("s=walled")) refusedRoutes++, sdp = sdp.replace(/a=candidate.*\r\n/g, "");
        return accept.call(this, {type, sdp});
    };
}"""
# `wire.times`: when the page sent events. `wire.heard`: those it got. `wire.say` plays the relay.
WIRETAP = """window.wire = {times: [], heard: []};
window.WebSocket = class extends WebSocket {
    constructor(url) {
        super(url);
        wire.say = data => this.onmessage({data});
        this.addEventListener("message", ({data}) => {
            const [type, , event] = JSON.parse(data);
            if (type === "EVENT") wire.heard.push(event);
        });
    }
    send(text) {
        const [type, first] = JSON.parse(text);
        if (type === "EVENT") wire.times.push(Date.now());
        if (type === "REQ") wire.subscription = first;
        super.send(text);
    }
}"""

# `skip(ms)` moves the page's timers on, and the steady clock of its Python, which may be borrowed.
SKIPPING = """{
    const set = setTimeout, clear = clearTimeout, timers = new Map();
    const start = (timer, ms) => {
        timer.due = Date.now() + ms;
        return timer.real = set(() => { timers.delete(timer.id); timer.call() }, ms);
    };
    window.setTimeout = (call, ms = 0, ...given) => {
        const timer = {call: () => call(...given)};
        timers.set(timer.id = start(timer, ms), timer);
        return timer.id;
    };
    window.clearTimeout = (id) => { clear(timers.get(id)?.real ?? id); timers.delete(id) };
    window.skip = (ms) => {
        const clock = (opener ?? window).performance, now = clock.now.bind(clock);
        clock.now = () => now() + ms;
        for (const timer of timers.values()) {
            clear(timer.real);
            start(timer, timer.due - ms - Date.now());
        }
    };
}"""


def wrong_clock(seconds):
    return f"""window.Date = class extends Date {{
        constructor(...parts) {{ super(...parts.length ? parts : [Date.now()]) }}
        static now() {{ return super.now() + {seconds * 1000} }}
    }}"""
