"""Hints between workers, over sharded pub/sub."""

from collections.abc import Callable
from typing import Generic, TypeVar

from domain.ports.channels import AccountChanged, Committed, GameFiled, GameHint, Gesture, Listener
from domain.ports.games import Head, Mark
from infra.redis import entries, keys
from infra.redis.client.router import Router
from infra.redis.client.subscriber import Subscriber, Subscription
from infra.redis.formats import Codec
from infra.redis.games import COMMIT

Message = TypeVar("Message")

_gestures = Codec[GameHint](Gesture)


class RedisChannel(Generic[Message]):
    def __init__(
        self,
        router: Router,
        subscriber: Subscriber,
        kind: str,
        encode: Callable[[Message], bytes],
        decode: Callable[[bytes], Message],
    ) -> None:
        self._router = router
        self._subscriber = subscriber
        self._kind = kind
        self._encode = encode
        self._decode = decode

    def listen(self, topic: str, listener: Listener[Message]) -> None:
        partition, channel = keys.owned(self._kind, topic)
        subscription = Subscription(partition, lambda sent: listener.hear(self._decode(sent)), listener.subscribed)
        self._subscriber.subscribe(channel.encode(), subscription)

    def stop_listening(self, topic: str) -> None:
        self._subscriber.unsubscribe(keys.owned(self._kind, topic).name.encode())

    async def publish(self, topic: str, message: Message) -> None:
        partition, channel = keys.owned(self._kind, topic)
        await self._router.read(partition, "SPUBLISH", channel, self._encode(message))


def game_channel(router: Router, subscriber: Subscriber) -> RedisChannel[GameHint]:
    """Named like the game's log, on which append.lua publishes each commit."""
    return RedisChannel(router, subscriber, "game", _gestures.encode, _game_hint)


def player_channel(router: Router, subscriber: Subscriber) -> RedisChannel[GameFiled]:
    codec = Codec[GameFiled](GameFiled)
    return RedisChannel(router, subscriber, "feed", codec.encode, codec.decode)


def account_channel(router: Router, subscriber: Subscriber) -> RedisChannel[AccountChanged]:
    codec = Codec[AccountChanged](AccountChanged)
    return RedisChannel(router, subscriber, "accounts", codec.encode, codec.decode)


def _game_hint(sent: bytes) -> GameHint:
    if not sent.startswith(COMMIT):
        return _gestures.decode(sent)
    _, _, parent, length, entry = sent.split(b" ", 4)
    return Committed(Head(int(parent)), Mark(entries.head_of(entry), int(length)), entries.commit_in(entry))
