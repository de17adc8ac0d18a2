"""Six phones in a process of their own, so that they don't share the console's interpreter.

Given the address, they sit down at a co-op game. Each line read is a number of moves to time.
"""

import asyncio
import json
import secrets
import sys
import time
from random import Random
from typing import Any
from urllib.parse import urlsplit

import aiohttp

from tools.benchmark.speed.company import PHONES

PACE_SECONDS = 0.05
PATIENCE = 30  # seconds


class SocketPhone:
    def __init__(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        self.state: dict[str, Any] = {"done": -1}
        self.view_came_at = 0.0
        self._socket = socket
        self._sent = 0
        self._listening = asyncio.create_task(self._listen())

    async def ask(self, **content: object) -> None:
        self._sent += 1
        await self._socket.send_json({"n": self._sent, "seen": self.state["seen"], **content})
        await self.answered()
        assert "refusal" not in self.state, self.state["refusal"]

    async def answered(self) -> None:
        async with asyncio.timeout(PATIENCE):
            while self.state["done"] < self._sent:
                await asyncio.sleep(0.002)

    async def tap(self, name: str) -> None:
        await self.ask(do={"tap": name, "at": self.state["view"]["at"]})

    def offers(self, *prefixes: str) -> list[str]:
        return [it for it in (self.state["view"] or {}).get("taps", ()) if it.startswith(prefixes)]

    async def _listen(self) -> None:
        async for message in self._socket:
            self.state |= (news := json.loads(message.data))
            if "view" in news:
                self.view_came_at = time.monotonic()


async def _moves(phones: list[SocketPhone], count: int) -> list[float]:
    """Hands the clock on and takes that back. Each time is until the last of the others has it."""
    chance, times = Random(1), list[float]()
    await phones[0].tap("roll")
    await asyncio.sleep(PACE_SECONDS)
    for _ in range(count // 2):
        mover = next(it for it in phones if it.offers("hand-"))
        for name in (chance.choice(mover.offers("hand-")), "undo"):
            began = time.monotonic()
            await mover.tap(name)
            others = [it for it in phones if it is not mover]
            async with asyncio.timeout(PATIENCE):
                while min(it.view_came_at for it in others) < began:
                    await asyncio.sleep(0.002)
            times.append((max(it.view_came_at for it in others) - began) * 1000)
            await asyncio.sleep(PACE_SECONDS)
    return times


async def _main(address: str) -> None:
    url, phones = urlsplit(address), []
    origin = f"http://{url.netloc}"
    async with aiohttp.ClientSession() as client:
        for seat in range(PHONES):
            socket = await client.ws_connect(f"{origin}/socket", origin=origin)
            hello = {"code": url.fragment, "key": secrets.token_hex(16), "language": "hu"}
            await socket.send_json(hello)
            phones.append(phone := SocketPhone(socket))
            await phone.answered()
            await phone.ask(sit=seat)
        print(flush=True)
        while count := await asyncio.to_thread(sys.stdin.readline):
            print(json.dumps(await _moves(phones, int(count))), flush=True)


if __name__ == "__main__":
    asyncio.run(_main(sys.argv[1]))
