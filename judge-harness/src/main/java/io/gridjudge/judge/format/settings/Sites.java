package io.gridjudge.judge.format.settings;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The online judges that {@code site} can name. Each is an entry of {@code sites.yaml}, in the keys of a {@code judge.yaml}. */
public final class Sites {
    private static final Yaml ALL = Yaml.ofResource("sites.yaml");

    /**
     * What a problem's address says.
     *
     * @param contest empty if the problem belongs to none
     * @param trustsSentLimits whether the limits that Competitive Companion sends are the problem's own
     */
    public record Address(String site, String contest, boolean trustsSentLimits) {}

    public static Optional<Address> of(String url) {
        return ALL.entries().entrySet().stream()
                .flatMap(site -> {
                    Matcher address = Pattern.compile("https?://(?:[\\w-]+\\.)*(?:"
                                    + site.getValue().section("address").text() + ")")
                            .matcher(url);
                    return !address.lookingAt()
                            ? Stream.empty()
                            : Stream.of(new Address(
                                    site.getKey(),
                                    address.groupCount() == 0 ? "" : Objects.toString(address.group(1), ""),
                                    site.getValue()
                                            .section("sent_limits")
                                            .asBoolean()
                                            .orElse(true)));
                })
                .findFirst();
    }

    /** The last is "none", whose settings are empty. */
    static List<String> names() {
        return Stream.concat(ALL.entries().keySet().stream(), Stream.of("none")).toList();
    }

    static Yaml named(String name) {
        return ALL.section(name);
    }

    static Yaml named(Yaml name) {
        return named(name.oneOf(names().toArray(String[]::new)));
    }
}
