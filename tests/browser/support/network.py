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


def wrong_clock(seconds):
    return f"""window.Date = class extends Date {{
        constructor(...parts) {{ super(...parts.length ? parts : [Date.now()]) }}
        static now() {{ return super.now() + {seconds * 1000} }}
    }}"""
