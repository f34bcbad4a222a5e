package snakefx.content.expedition;

import java.util.Optional;
import snakefx.common.Message;
import snakefx.content.perk.Family;
import snakefx.engine.twist.TwistType;

/** What a burrow shows of the room behind it. */
public sealed interface Sign {
    /** Returns the id of its picture among the twists' icons. */
    String icon();

    /** Returns what it promises. */
    Message words();

    /** Returns whether a choice of perks follows the room. */
    default boolean givesCards() {
        return true;
    }

    /** The first room, whose cards come before it. */
    record Outset() implements Sign {
        @Override
        public String icon() {
            return "sign-card";
        }

        @Override
        public Message words() {
            return Message.of("sign.outset");
        }

        @Override
        public boolean givesCards() {
            return false;
        }
    }

    /** A choice of perks, which are of one family as far as the deck allows if the sign shows one. */
    record Cards(Optional<Family> family) implements Sign {
        @Override
        public String icon() {
            return family.map(it -> "family-" + it.id()).orElse("sign-card");
        }

        @Override
        public Message words() {
            return family.map(it -> Message.of("sign.family", Message.of("family." + it.id())))
                    .orElse(Message.of("sign.cards"));
        }
    }

    record Feast() implements Sign {
        @Override
        public String icon() {
            return "sign-feast";
        }

        @Override
        public Message words() {
            return Message.of("sign.feast");
        }

        @Override
        public boolean givesCards() {
            return false;
        }
    }

    record Shop() implements Sign {
        @Override
        public String icon() {
            return "sign-shop";
        }

        @Override
        public Message words() {
            return Message.of("sign.shop");
        }

        @Override
        public boolean givesCards() {
            return false;
        }
    }

    /** A room with a twist, which gives a perk and fruit. */
    record Dare(TwistType twist) implements Sign {
        @Override
        public String icon() {
            return twist.id();
        }

        @Override
        public Message words() {
            return Message.of("sign.dare", Message.of("twist." + twist.id()));
        }
    }

    record Boss(World world) implements Sign {
        @Override
        public String icon() {
            return world.boss().twist().id();
        }

        @Override
        public Message words() {
            return Message.of("twist." + icon());
        }
    }
}
