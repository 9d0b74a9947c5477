"""Does the work that Pairs asks for: packs, pictures, scores and the packs folder."""

import asyncio
import logging
import random
from collections.abc import AsyncIterator, Callable, Container
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from decktop.core.errors import printable, quoted
from decktop.core.playable import Json
from decktop.pairs.packs import address, folders, installed, manifest
from decktop.pairs.packs.albums import Album
from decktop.pairs.packs.bundled import BUNDLED
from decktop.pairs.packs.limits import LOCAL, REQUESTS_AT_ONCE, USUAL_PAIRS, WEB, PackError, cause
from decktop.pairs.packs.pictures import Pictures
from decktop.pairs.packs.spelling import Speller
from decktop.pairs.scores import Entry, Scores

if TYPE_CHECKING:
    from decktop.pairs.packs.fetching import Fetcher

T = TypeVar("T")

_DECODERS = 2
_SHOWN_LENGTH = 100

_log = logging.getLogger(__name__)


class Deadlines(NamedTuple):
    """Seconds for a whole request, from leaving the queue to the last byte."""

    manifest: float = 15
    image: float = 30


class _Unsaved(PackError):
    """The fault is the data folder's, so no other picture would do better."""


def _usual_fetcher() -> "Fetcher":
    from decktop.pairs.packs.fetching import Fetcher

    return Fetcher()


class PairsEffects:
    def __init__(
        self,
        folder: Path,
        *,
        deadlines: Deadlines | None = None,
        make_fetcher: Callable[[], "Fetcher"] = _usual_fetcher,
        tell: Callable[[str], object] = _log.warning,
        pictures_in_use: Callable[[], Container[str]] = frozenset,
    ) -> None:
        self._pictures_in_use = pictures_in_use
        self._packs_folder = folder / "Packs"
        self._pictures = Pictures(folder / "pictures")
        self._notes: list[str] = []
        self._scores, self._tell = Scores(folder, self._notes.append), tell
        self._deadlines = deadlines or Deadlines()
        self._make_fetcher = make_fetcher
        self._fetcher: Fetcher | None = None
        self._making_fetcher = asyncio.Lock()
        self._slots = asyncio.Semaphore(REQUESTS_AT_ONCE)
        self._local_slots = asyncio.Semaphore(_DECODERS)
        # Threads start on first use. Scores have just one, which keeps them in order.
        self._readers = ThreadPoolExecutor(REQUESTS_AT_ONCE + 2, "pairs-reader")
        self._decoders = ThreadPoolExecutor(_DECODERS, "pairs-decoder")
        self._scorer = ThreadPoolExecutor(1, "pairs-scorer")

    def picture(self, name: str) -> Path | None:
        """The stored file behind `api/pairs/pictures/NAME`: a .jpg or a .png."""
        return self._pictures.find(name)

    async def spelt(self, source: str) -> str:
        """Gives the one spelling under which a pack's scores are kept."""
        return await _run(self._readers, lambda: Speller(self._packs_folder).spelt(source))

    async def perform(self, work: Json) -> Json:
        try:
            return await self._answer(work)
        except (PackError, OSError) as error:
            why = str(error) if isinstance(error, PackError) else cause(error)
        except Exception as error:
            _log.exception("Pairs could not do %r", work)
            why = f"something unexpected went wrong ({type(error).__name__})"
        finally:
            while self._notes:  # they were made on another thread
                self._tell(self._notes.pop(0))
        return {"error": printable(f"Could not {self._task(work)}: {why.removesuffix('.')}.")}

    async def _answer(self, work: Json) -> Json:
        match work:
            case {"kind": "manifest", "source": str(source)}:
                return {**await self._manifest(source), "source": await self.spelt(source)}
            case {"kind": "image", "source": str(source), "image": str(image)}:
                return {"picture": await self._picture_url(source, image)}
            case {"kind": "read_scores"}:
                return {"entries": await _run(self._scorer, self._read_scores)}
            case {"kind": "write_scores", "entries": [*entries]}:
                # A win is kept even if its table closes meanwhile.
                await asyncio.shield(_run(self._scorer, self._scores.write, entries))
                return {}
            case {"kind": "list"}:
                return {"packs": await _run(self._readers, installed.listing, self._packs_folder)}
            case {"kind": "reveal"}:
                await _run(self._readers, installed.reveal, self._packs_folder)
                return {}
        raise PackError("Pairs has no such request")

    def _task(self, work: Json) -> str:
        match work:
            case {"kind": "manifest", "source": str(source)}:
                return f"open {_shortened(source)}"
            case {"kind": "image", "face": face, "image": str(image)}:
                return f"load {quoted(face)} ({_shortened(image)})"
            case {"kind": "read_scores"}:
                return "read the best scores"
            case {"kind": "write_scores"}:
                return "save the best scores"
            case {"kind": "list"}:
                return f"list the packs in {self._packs_folder}"
            case {"kind": "reveal"}:
                return f"show {self._packs_folder}"
        return "do that"

    async def _manifest(self, source: str) -> Json:
        if pack := BUNDLED.get(source):
            faces = [{"name": face["name"], "image": face["image"]} for face in pack["faces"]]
            return {**pack, "faces": faces}
        if refusal := address.refusal(source):
            raise PackError(refusal)
        if not address.is_web(source):
            async with _deadline(self._deadlines.manifest):
                found = await _run(self._readers, folders.read_manifest, source)
            return found or await self._sample(source)
        async with self._slots, _deadline(self._deadlines.manifest):
            data = await (await self._web()).manifest(source)
            file = address.web_address(source).manifest.rpartition("/")[2]
            return await _run(self._readers, manifest.parse, data, file)

    async def _sample(self, source: str) -> Json:
        """Makes a manifest of one game's pictures, drawn at random from a folder."""
        async with _deadline(self._deadlines.image):
            folder = Path(source).expanduser()
            album = await _run(self._readers, Album, folder, USUAL_PAIRS, random.Random())

        async def decode(file: str) -> None:
            try:
                name = await self._scaled(source, file)
                album.keep(file, await _run(self._readers, self._pictures.look, name))
            except _Unsaved:
                raise
            except (PackError, OSError) as error:
                album.leave_out(file, error)

        while files := album.draw():
            await asyncio.gather(*map(decode, files))
        return {**album.manifest(), "is_sample": bool(album.undrawn), "left_out": album.summary()}

    async def _picture_url(self, source: str, image: str) -> str:
        for face in BUNDLED.get(source, {}).get("faces", ()):
            if face["image"] == image:
                return str(face["picture"])
        if address.refusal(source):
            raise PackError("the pack has no such picture")
        if fault := manifest.path_fault(image):
            raise PackError(f"the path {fault}")
        return f"api/pairs/pictures/{await self._scaled(source, image)}"

    async def _scaled(self, source: str, image: str) -> str:
        """Gives the name of the stored picture."""
        is_web = address.is_web(source)
        # The slot is held until the picture is scaled, which bounds the originals in memory.
        async with self._slots if is_web else self._local_slots:
            async with _deadline(self._deadlines.image):
                if is_web:
                    original = await (await self._web()).image(source, image)
                else:
                    original = await _run(self._readers, folders.read_image, source, image)
            limits = WEB if is_web else LOCAL
            try:
                name = await _run(self._decoders, self._pictures.add, original, limits)
                if self._pictures.may_be_full:
                    await _run(self._readers, self._pictures.trim, self._pictures_in_use())
            except OSError as error:
                raise _Unsaved(f"a scaled copy cannot be saved ({cause(error)})") from None
        return name

    def _read_scores(self) -> list[Entry]:
        entries, speller = self._scores.read(), Speller(self._packs_folder)
        return [{**entry, "source": speller.spelt(entry["source"])} for entry in entries]

    async def _web(self) -> "Fetcher":
        async with self._making_fetcher:
            self._fetcher = self._fetcher or await _run(self._readers, self._make_fetcher)
            return self._fetcher


def _run(threads: ThreadPoolExecutor, job: Callable[..., T], *arguments: Any) -> asyncio.Future[T]:
    return asyncio.get_running_loop().run_in_executor(threads, job, *arguments)


@asynccontextmanager
async def _deadline(seconds: float) -> AsyncIterator[None]:
    try:
        async with asyncio.timeout(seconds):
            yield
    except TimeoutError:
        raise PackError(f"it did not arrive within {seconds:g} seconds") from None


def _shortened(text: str) -> str:
    """Leaves room on the status line for the cause."""
    half = _SHOWN_LENGTH // 2
    return text if len(text) <= _SHOWN_LENGTH else f"{text[:half]}…{text[-half:]}"
