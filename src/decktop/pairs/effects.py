"""Does the work that Pairs asks for: packs, pictures, scores and the packs folder."""

import asyncio
import logging
import random
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from decktop.core.errors import printable, quoted
from decktop.core.jobs import Jobs, Lane, T
from decktop.core.language import Message, translated
from decktop.core.playable import Json
from decktop.pairs.i18n import tr
from decktop.pairs.packs import address, folders, installed, manifest
from decktop.pairs.packs.bundled import BUNDLED
from decktop.pairs.packs.canonical import Canonicalizer
from decktop.pairs.packs.folder_sample import FolderSample
from decktop.pairs.packs.limits import (
    LOCAL,
    REQUESTS_AT_ONCE,
    USUAL_PAIRS,
    WEB,
    PackError,
    cause,
    crash_as_damage,
    may_crash,
)
from decktop.pairs.packs.photos import Photos
from decktop.pairs.packs.pictures import Pictures
from decktop.pairs.scores import Entry, Scores

if TYPE_CHECKING:
    from decktop.pairs.packs.fetching import Fetcher

PICTURES_URL = "api/pairs/pictures/"

_READING = Lane("pairs-reading", REQUESTS_AT_ONCE + 2, is_blocking=True)
_RESOLVING = Lane("pairs-resolving", REQUESTS_AT_ONCE, is_blocking=True)
_DECODING = Lane("pairs-decoding", 2, is_blocking=True)
_DECODING_APART = Lane("pairs-decoding-apart")
"""Runs in a process of its own, which a picture may end without ending Decktop."""
_SCORING = Lane("pairs-scoring", 1, is_blocking=True)
_SHOWN_LENGTH = 100

_log = logging.getLogger(__name__)


class Deadlines(NamedTuple):
    """Seconds for a whole request, from leaving the queue to the last byte."""

    manifest: float = 15
    image: float = 30


class _Unsaved(PackError):
    """A scaled picture could not be saved, so no other picture would do better."""


def _usual_fetcher(jobs: Jobs) -> "Fetcher":
    from decktop.pairs.packs.fetching import Fetcher, resolve

    return Fetcher(partial(jobs.run, _RESOLVING, resolve))


class PairsEffects:
    def __init__(
        self,
        folder: Path,
        jobs: Jobs,
        *,
        has_files: bool = True,
        deadlines: Deadlines | None = None,
        make_fetcher: Callable[[Jobs], "Fetcher"] = _usual_fetcher,
        notify: Callable[[str], object] = _log.warning,
        pictures_in_use: Callable[[], Collection[str]] = frozenset,
    ) -> None:
        self._jobs, self._notify, self._pictures_in_use = jobs, notify, pictures_in_use
        self.has_files = has_files
        self._packs_folder = folder / "Packs"
        self._pictures = Pictures(folder / "pictures")
        self.photos = Photos(folder)
        self._notes: list[str] = []
        self._scores = Scores(folder, self._notes.append)
        self._deadlines = deadlines or Deadlines()
        self._make_fetcher = make_fetcher
        self._fetcher: Fetcher | None = None
        self._making_fetcher = asyncio.Lock()
        self._web_slots = asyncio.Semaphore(REQUESTS_AT_ONCE)
        self._local_slots = asyncio.Semaphore(_DECODING.width)

    def picture(self, name: str) -> Path | None:
        """Finds the scaled picture of this name, which is a .jpg or a .png."""
        return self.photos.find(name) or self._pictures.find(name)

    async def add_photo(self, data: bytes) -> str:
        """Stores a photo that the browser has scaled, and names it. Raises `PackError`."""
        return await self._read(self.photos.add_picture, data)

    def sweep_photos(self) -> None:
        """Deletes the photos that no pack or game has."""
        self.photos.sweep(self._pictures_in_use)

    async def canonical(self, source: str) -> str:
        """Gives the one spelling under which a pack's scores are kept."""
        return await self._read(lambda: Canonicalizer(self._packs_folder).canonical(source))

    async def perform(self, work: Json) -> Json:
        try:
            return await self._answer(work)
        except (PackError, OSError) as error:
            why = str(error) if isinstance(error, PackError) else cause(error)
        except Exception as error:
            _log.exception("Pairs could not do %r", work)
            why = tr("something unexpected went wrong ({error})", error=type(error).__name__)
        finally:
            while self._notes:  # a job may have made them on another thread
                self._notify(self._notes.pop(0))
        return {"error": Message(partial(_explained, self._failure(work), why))}

    async def _answer(self, work: Json) -> Json:
        match work:
            case {"kind": "manifest", "source": str(source)}:
                return {**await self._manifest(source), "source": await self.canonical(source)}
            case {"kind": "image", "source": str(source), "image": str(image)}:
                return {"picture": await self._picture_url(source, image)}
            case {"kind": "read_scores"}:
                return {"entries": await self._score_job(self._read_scores)}
            case {"kind": "write_scores", "entries": [*entries]}:
                await self._score_job(partial(self._scores.write, entries))
                return {}
            case {"kind": "list"}:
                return {"packs": await self._listing()}
            case {"kind": "reveal"}:
                self._require_files()
                await self._read(installed.reveal, self._packs_folder)
                return {}
        raise PackError("Pairs has no such request")

    def _failure(self, work: Json) -> str:
        match work:
            case {"source": str(source)} if source.startswith(address.PHOTOS):
                return tr("Could not open those photos")
            case {"kind": "manifest", "source": str(source)}:
                return tr("Could not open {source}", source=_shortened(source))
            case {"kind": "image", "face": face, "image": str(image)}:
                return tr(
                    "Could not load {face} ({image})", face=quoted(face), image=_shortened(image)
                )
            case {"kind": "read_scores"}:
                return tr("Could not read the best scores")
            case {"kind": "write_scores"}:
                return tr("Could not save the best scores")
            case {"kind": "list"}:
                return tr("Could not list the packs in {folder}", folder=self._packs_folder)
            case {"kind": "reveal"}:
                return tr("Could not show {folder}", folder=self._packs_folder)
        return "Could not do that"

    def _require_files(self) -> None:
        if not self.has_files:
            raise PackError(
                tr("folders and web addresses need the Decktop that runs on a computer")
            )

    async def _listing(self) -> list[Json]:
        packs = await self._read(self.photos.listing)
        if self.has_files:
            packs += await self._read(installed.listing, self._packs_folder)
        return packs

    async def _manifest(self, source: str) -> Json:
        if source.startswith(address.PHOTOS):
            return await self._read(self.photos.sample, source)
        self._require_files()
        if refusal := address.refusal(source):
            raise PackError(refusal)
        if not address.is_web(source):
            async with _deadline(self._deadlines.manifest):
                found = await self._read(folders.read_manifest, source)
            return found or await self._sample(source)
        async with self._web_slots, _deadline(self._deadlines.manifest):
            data = await (await self._web_fetcher()).manifest(source)
            file = address.web_address(source).manifest.rpartition("/")[2]
            return await self._read(manifest.parse, data, file)

    async def _sample(self, source: str) -> Json:
        """Makes a manifest of one game's pictures, drawn at random from a folder."""
        async with _deadline(self._deadlines.image):
            folder = Path(source).expanduser()
            sample = await self._read(FolderSample, folder, USUAL_PAIRS, random.Random())

        async def decode(file: str) -> None:
            try:
                name = await self._scaled(source, file)
                sample.keep(file, await self._read(self._pictures.fingerprint, name))
            except _Unsaved:
                raise
            except (PackError, OSError) as error:
                sample.leave_out(file, error)

        while files := sample.draw():
            await asyncio.gather(*map(decode, files))
        is_sample = bool(sample.undrawn)
        return {**sample.manifest(), "is_sample": is_sample, "left_out": sample.summary()}

    async def _picture_url(self, source: str, image: str) -> str:
        for face in BUNDLED.get(source, {}).get("faces", ()):
            if face["image"] == image:
                return str(face["picture"])
        if source.startswith(address.PHOTOS):
            if not self.photos.find(image):
                raise PackError(tr("one of them is missing"))
            return PICTURES_URL + image
        self._require_files()
        if address.refusal(source):
            raise PackError(tr("the pack has no such picture"))
        if fault := manifest.path_fault(image):
            raise PackError(f"the path {fault}")
        return PICTURES_URL + await self._scaled(source, image)

    async def _scaled(self, source: str, image: str) -> str:
        """Reads and scales a picture, and gives the name under which it is stored."""
        is_web = address.is_web(source)
        # The slot is held until the picture is scaled, which bounds the originals in memory.
        async with self._web_slots if is_web else self._local_slots:
            async with _deadline(self._deadlines.image):
                if is_web:
                    original = await (await self._web_fetcher()).image(source, image)
                else:
                    original = await self._read(folders.read_image, source, image)
            limits = WEB if is_web else LOCAL
            lane = _DECODING_APART if may_crash(original, limits) else _DECODING
            try:
                with crash_as_damage():
                    name = await self._jobs.run(lane, self._pictures.add, original, limits)
                if lane is _DECODING_APART or self._pictures.may_be_full:
                    await self._read(self._pictures.trim, self._pictures_in_use())
            except OSError as error:
                raise _Unsaved(
                    tr("a scaled copy cannot be saved ({cause})", cause=cause(error))
                ) from None
        return name

    async def _read(self, job: Callable[..., T], *arguments: object) -> T:
        return await self._jobs.run(_READING, job, *arguments)

    async def _score_job(self, job: Callable[[], Json]) -> Json:
        """Runs the jobs on the scores in order, and to their end even if the table closes."""
        return await asyncio.shield(self._jobs.run(_SCORING, job))

    def _read_scores(self) -> list[Entry]:
        entries, sources = self._scores.read(), Canonicalizer(self._packs_folder)
        return [{**entry, "source": sources.canonical(entry["source"])} for entry in entries]

    async def _web_fetcher(self) -> "Fetcher":
        async with self._making_fetcher:
            self._fetcher = self._fetcher or await self._read(self._make_fetcher, self._jobs)
            return self._fetcher


@asynccontextmanager
async def _deadline(seconds: float) -> AsyncIterator[None]:
    try:
        async with asyncio.timeout(seconds):
            yield
    except TimeoutError:
        limit = f"{seconds:g}"
        raise PackError(tr("it did not arrive within {seconds} seconds", seconds=limit)) from None


def _explained(failure: str, why: str, language: str) -> str:
    """Words a failure with its cause, which may be a clause or may end in a full stop."""
    clause = translated(why, language).removesuffix(".").removesuffix("。")
    return printable(tr("{failure}: {why}.", failure=failure, why=clause).in_language(language))


def _shortened(text: str) -> str:
    """Cuts the middle from a long text, to leave room on the status line for the cause."""
    half = _SHOWN_LENGTH // 2
    return text if len(text) <= _SHOWN_LENGTH else f"{text[:half]}…{text[-half:]}"
