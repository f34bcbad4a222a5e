package snakefx.content.expedition;

import snakefx.common.Identified;
import snakefx.content.perk.Perk;

/** Something that an offer holds, with its price in cells. A card that is no part of a shop costs nothing. */
public sealed interface Ware extends Identified {
    int price();

    record Card(Perk perk, int price) implements Ware {
        @Override
        public String id() {
            return perk.id();
        }
    }

    /** A helmet, which is worn from room to room until it breaks. */
    record Helmet(int price) implements Ware {
        @Override
        public String id() {
            return "helmet";
        }
    }

    /** One more place for a perk. */
    record Place(int price) implements Ware {
        @Override
        public String id() {
            return "sign-place";
        }
    }
}
