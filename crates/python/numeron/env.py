"""Gymnasium environments. Importing this registers numeron/Solo-v0 and numeron/Duel-v0."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, TypeAlias

from ._extras import optional
from ._native import Episodes, Options, View
from ._values import Player, Rules, Seat

if TYPE_CHECKING:
    import gymnasium
    import numpy as np
    from typing_extensions import Unpack
else:
    gymnasium, np = optional("gymnasium", "rl"), optional("numpy", "rl")

Bits: TypeAlias = "np.typing.NDArray[np.int8]"


class _Env(gymnasium.Env[Bits, int]):
    """An action is an index into `codes`. The masks in `info` mark the legal calls and the candidates."""

    metadata = {"render_modes": ["ansi", "human"], "render_fps": 2}

    def __init__(self, episodes: Episodes, render_mode: str | None) -> None:
        self._episodes = episodes
        self.render_mode = render_mode
        self.codes = episodes.codes
        self._legal = np.ones(len(self.codes), np.int8)
        self.action_space = gymnasium.spaces.Discrete(len(self.codes))  # type: ignore[assignment]
        self.observation_space = gymnasium.spaces.MultiBinary(episodes.observation_size)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Bits, dict[str, Any]]:
        super().reset(seed=seed)
        return self._seen(self._episodes.reset(self.np_random.bit_generator.random_raw()))

    def step(self, action: int) -> tuple[Bits, float, bool, bool, dict[str, Any]]:
        bits, reward, terminated, truncated, reply = self._episodes.step(action)
        observation, info = self._seen(bits)
        info["reply"] = reply
        return observation, reward, terminated, truncated, info

    def _seen(self, bits: bytearray) -> tuple[Bits, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        observation = np.frombuffer(bits, np.int8)
        return observation, {
            "action_mask": self._legal.copy(),
            "candidates": observation[: len(self.codes)].copy(),
        }

    def render(self) -> Any:
        if self.render_mode == "human":
            print(self._episodes.render(), end="\n\n")
        return self._episodes.render() if self.render_mode == "ansi" else None

    def action_masks(self) -> Bits:
        """The legal calls, under the name that maskable learners look for."""
        return self._legal.copy()

    def observe(self, view: View) -> Bits:
        """The observation for a player's view, so that a trained agent can play in `evaluate` and `arena`."""
        return np.frombuffer(self._episodes.observe(view), np.int8)


class SoloEnv(_Env):
    """Find a secret. The observation has a 1 for each candidate, and each call earns -1."""

    def __init__(self, render_mode: str | None = None, **rules: Unpack[Rules]) -> None:
        super().__init__(Episodes(Options(rules), None, None), render_mode)


class DuelEnv(_Env):
    """Race any player, at a `seat` that is drawn unless it is given. A win earns 1, and a loss -1.

    The observation is your candidates, then the opponent's, and then a 1 if you call second.
    """

    def __init__(
        self,
        opponent: Player = "classic",
        seat: Seat | None = None,
        move_time: float | None = None,
        render_mode: str | None = None,
        **rules: Unpack[Rules],
    ) -> None:
        super().__init__(Episodes(Options(rules, move_time=move_time), opponent, seat), render_mode)


gymnasium.register("numeron/Solo-v0", "numeron.env:SoloEnv", max_episode_steps=100)
gymnasium.register("numeron/Duel-v0", "numeron.env:DuelEnv", max_episode_steps=100)
