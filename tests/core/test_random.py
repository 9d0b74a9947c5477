from itertools import islice

from decktop.core.random import mulberry32, shuffled, stream

PACK = [rank + suit for suit in "CDHS" for rank in "A23456789TJQK"]


def test_the_generator():
    assert list(islice(mulberry32(1), 3)) == [2693262067, 11749833, 2265367787]


def test_seeds_wrap_at_32_bits():
    assert next(mulberry32(-1)) == next(mulberry32(2**33 - 1))


def test_each_stream_has_its_own_shuffle():
    tops = [" ".join(shuffled(PACK, stream(1, number))[:-7:-1]) for number in (0, 1)]
    assert tops == ["7H AC AH TS 8S AD", "8S AC JC 3D KD 7H"]
