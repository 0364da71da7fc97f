package io.gridjudge.judge.goal;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridjudge.judge.Option;
import io.gridjudge.judge.text.Globs;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;

class NameFilterTest {
    @Example
    void globsTakeNamesAndFolders() {
        NameFilter filter = new NameFilter(Option.CASE, "sample, secret/b?g*");
        assertThat(Stream.of("sample/1", "samples/1", "secret/big-1", "secret/bg")
                        .filter(filter::takes))
                .containsExactly("sample/1", "secret/big-1");
    }

    @Property(tries = 500, seed = "7")
    void aLiteralGlobTakesItsName(
            @ForAll
                    @StringLength(min = 1, max = 6)
                    @Chars({'a', '*', '?', ',', '\\', ' ', '\u2005', '"', '{', '[', '\n', '가'})
                    String name) {
        NameFilter filter = new NameFilter(Option.CASE, Globs.literal(name));
        assertThat(filter.takes(name)).isTrue();
        assertThat(filter.takes(name + "a")).isFalse();
    }
}
