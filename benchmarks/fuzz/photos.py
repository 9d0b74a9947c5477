"""Pictures: as the page sends a scaled photo, and as a folder holds one of any format.

Coverage guides it through Pillow's readers of headers, but not through the decoders in C.
"""

from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO
from pathlib import Path

from PIL import ExifTags, Image, ImageCms

from decktop.pairs.packs.limits import LOCAL, MIB, SCALED_SIDE, PackError
from decktop.pairs.packs.photos import picture_name
from decktop.pairs.packs.scaling import scaled

Image.init()  # its readers are imported now, while coverage is being added

SOURCES = ("pairs/packs/scaling",)

_LIMITS = LOCAL._replace(camera_pixels=10**6, other_pixels=10**6, allows_heic=False)
"""Or the run would be spent on huge blank pictures, and end when the HEIC decoder crashes."""
_MODES = {
    "JPEG": ("RGB", "CMYK"),
    "PNG": ("RGBA", "P", "I;16"),
    "GIF": ("P",),
    "WEBP": ("RGBA",),
    "BMP": ("RGB",),
    "TIFF": ("RGB", "LA"),
    "AVIF": ("RGB",),
}


def seeds() -> Iterator[bytes]:
    exif, profile = Image.Exif(), ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB"))
    exif[ExifTags.Base.Orientation] = 6
    full = {"exif": exif.tobytes(), "icc_profile": profile.tobytes(), "progressive": True}
    for kind, modes in _MODES.items():
        for mode in modes:
            for options in ({}, full):
                picture, file = Image.radial_gradient("L").resize((12, 8)), BytesIO()
                picture.convert(mode).save(file, kind, **options)
                yield file.getvalue()
    yield (Path(__file__).parents[2] / "tests/pairs/packs/sideways.heic").read_bytes()


def run(data: bytes) -> None:
    with suppress(PackError):
        picture_name(data)
    small = scaled(data, _LIMITS).data
    assert len(small) <= MIB // 2
    assert max(Image.open(BytesIO(small)).size) <= SCALED_SIDE
