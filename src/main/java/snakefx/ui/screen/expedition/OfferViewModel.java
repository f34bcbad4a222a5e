package snakefx.ui.screen.expedition;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import snakefx.content.expedition.Choice;
import snakefx.content.expedition.Expedition;
import snakefx.content.expedition.Offer;
import snakefx.content.expedition.Ware;
import snakefx.content.expedition.World;
import snakefx.content.perk.Perk;
import snakefx.engine.twist.TwistType;
import snakefx.input.CommandTable;
import snakefx.input.ScreenCommand;
import snakefx.profile.ExpeditionPlay;
import snakefx.text.Words;
import snakefx.ui.audio.Sound;
import snakefx.ui.board.paint.BoardLook;
import snakefx.ui.board.scene.BoardFrame;
import snakefx.ui.screen.base.MusicCue;
import snakefx.ui.screen.base.ScreenContext;
import snakefx.ui.screen.base.ViewModel;

/** The cards or the shop between two rooms. It also shows the perks that are held, to look at or to give one up. */
public final class OfferViewModel extends ViewModel {
    final ObjectProperty<Expedition> run = new SimpleObjectProperty<>();
    final BooleanProperty showsHeld = new SimpleBooleanProperty();

    /** The card for which the player is choosing a perk to give up. */
    private final ObjectProperty<Optional<Ware>> wanted = new SimpleObjectProperty<>(Optional.empty());

    private final ExpeditionPlay play;
    private final ExpeditionRoutes routes;
    private final ObservableValue<BoardLook> look;
    private final int room;
    private final Demonstrations demonstrations;

    public OfferViewModel(ScreenContext context, ExpeditionPlay play, ExpeditionRoutes routes) {
        super(context);
        this.play = play;
        this.routes = routes;
        run.set(play.run());
        room = Math.max(0, play.run().cleared() - 1);
        look = lookIn(World.of(room).theme());
        demonstrations = new Demonstrations(look);
        commandsDependOn(run, showsHeld);
        run.subscribe(any -> {
            List<TwistType> offered =
                    cards().stream().map(card -> card.perk().twist()).toList();
            demonstrations.show(offered, now());
            changeSettings(old -> old.withTwistsMet(offered));
            requestFrame();
        });
    }

    @Override
    public ObservableValue<BoardLook> look() {
        return look;
    }

    @Override
    public ObservableValue<MusicCue> music() {
        return new SimpleObjectProperty<>(MusicCue.WORLD);
    }

    @Override
    public boolean allowsAnnouncements() {
        return false;
    }

    Words words() {
        return words;
    }

    /** Returns the room that was last cleared, or the first one before the run has begun. */
    int room() {
        return room;
    }

    String status() {
        return words.get(run.get().cleared() == 0 ? "offer.outset" : "offer.cleared");
    }

    String title() {
        return words.get(offer().isShop() ? "offer.shop" : "offer.cards");
    }

    List<Ware.Card> cards() {
        return offer().wares().stream()
                .filter(Ware.Card.class::isInstance)
                .map(Ware.Card.class::cast)
                .toList();
    }

    ObservableValue<BoardFrame> demonstration(Perk perk) {
        return demonstrations.frameOf(perk.twist());
    }

    /** Returns what can be done besides taking a card. */
    List<Action> actions() {
        Expedition now = run.get();
        var actions = new ArrayList<Action>();
        offer().wares().stream()
                .filter(ware -> !(ware instanceof Ware.Card))
                .forEach(ware -> actions.add(new Action(
                        words.format("offer.ware." + ware.id(), ware.price()),
                        Optional.of(ware.id()),
                        now.canTake(ware),
                        () -> take(ware))));
        if (!offer().isShop()) {
            actions.add(new Action(
                    words.format("offer.deal", offer().dealPrice()),
                    Optional.empty(),
                    now.allows(new Choice.DealAgain()),
                    this::dealAgain));
        }
        actions.add(new Action(
                offer().isShop() ? words.get("offer.leave") : words.format("offer.pass", now.fruitForPassing()),
                Optional.empty(),
                true,
                () -> choose(new Choice.Pass())));
        return actions;
    }

    /**
     * A button beneath the cards.
     *
     * @param isPossible false if it only tells why it cannot be done
     */
    record Action(String text, Optional<String> icon, boolean isPossible, Runnable action) {}

    ObservableValue<String> heldTitle() {
        return wanted.map(card -> card.map(it -> words.format("offer.replace", words.get("twist", it)))
                .orElse(words.get("offer.held")));
    }

    void take(Ware ware) {
        if (!run.get().canTake(ware)) {
            refuse(ware.price());
        } else if (run.get().needsAPlace(ware)) {
            wanted.set(Optional.of(ware));
            showsHeld.set(true);
        } else {
            choose(new Choice.Take(ware.id(), Optional.empty()));
        }
    }

    /** Gives a held perk up for the card that is wanted, if one is, and goes back to the cards. */
    void pick(Perk held) {
        Optional<Ware> card = wanted.get();
        hideHeld();
        card.ifPresent(it -> choose(new Choice.Take(it.id(), Optional.of(held))));
    }

    @Override
    protected void addCommands(CommandTable table) {
        table.hint("hint.choose", ScreenCommand.ARROWS);
        if (showsHeld.get()) {
            wanted.get().ifPresent(any -> table.hint("offer.give-up", ScreenCommand.CONFIRM));
            table.on(ScreenCommand.HELD_PERKS, this::hideHeld);
            table.on(ScreenCommand.BACK, this::hideHeld).label("hint.back");
            return;
        }
        table.hint(offer().isShop() ? "offer.buy" : "offer.take", ScreenCommand.CONFIRM);
        if (!offer().isShop()) {
            table.on(ScreenCommand.DEAL_AGAIN, this::dealAgain);
            table.hint("offer.deal", List.of(ScreenCommand.DEAL_AGAIN), offer().dealPrice());
        }
        if (!run.get().snake().perks().isEmpty()) {
            table.on(ScreenCommand.HELD_PERKS, () -> showsHeld.set(true)).label("offer.held");
        }
        table.hint("hint.menu", ScreenCommand.BACK);
    }

    @Override
    protected boolean onFrame(long now) {
        return demonstrations.advance(now);
    }

    private Offer offer() {
        return run.get().offer().orElseThrow();
    }

    private void hideHeld() {
        wanted.set(Optional.empty());
        showsHeld.set(false);
    }

    private void dealAgain() {
        if (run.get().allows(new Choice.DealAgain())) {
            choose(new Choice.DealAgain());
        } else {
            refuse(offer().dealPrice());
        }
    }

    private void refuse(int price) {
        speaker.play(Sound.BUMP);
        notifier.inform(
                run.get().canPay(price)
                        ? words.get("offer.needless")
                        : words.format("offer.too-dear", Expedition.SHORTEST_AFTER_PAYING));
    }

    private void choose(Choice choice) {
        play.choose(choice);
        speaker.play(choice instanceof Choice.Take ? Sound.UNLOCK : Sound.MENU);
        if (play.run().offer().isPresent()) {
            run.set(play.run());
        } else {
            routes.goOn(play);
        }
    }
}
