package snakefx.ui.screen.collection;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import snakefx.content.look.Skin;
import snakefx.player.Campaign;
import snakefx.player.Judge;
import snakefx.player.Reward;
import snakefx.testing.Mazes;
import snakefx.ui.screen.ViewModelTest;

class CollectionViewModelTest extends ViewModelTest {
    private static final Reward BEE = new Reward.Snake(Skin.BEE);

    @Test
    void aSnakeSaysHowNearItIsAndCanBeWornOnlyOnceItIsEarned() {
        var model = new CollectionViewModel(context, profile.awards(), () -> {});
        win(Campaign.NEW.withWin(Mazes.FIRST_STEPS, 1, 0));
        model.choose(BEE);

        assertThat(model.entry(BEE).getValue())
                .extracting(entry -> entry.note().earnedBy(), CollectionViewModel.Entry::status)
                .containsExactly("For 5 stars in the campaign.", "3 of 5");
        assertThat(messages).containsExactly("Bee is not yours yet");
        assertThat(profile.settings().value().skin()).isEqualTo(Skin.BLUEBELL);

        win(Campaign.NEW.withWin(Mazes.FIRST_STEPS, 1, 0).withWin(Mazes.PILLARS, 1, 0));
        model.choose(BEE);

        assertThat(model.entry(BEE).getValue().status()).isEqualTo("You wear it");
        assertThat(model.look().getValue().skins()).startsWith(Skin.BEE);
        assertThat(model.total().getValue()).isEqualTo("5 of 19 snakes · 2 of 36 achievements");
    }

    private void win(Campaign campaign) {
        profile.awards().change(old -> old.raisedTo(Judge.campaign(campaign)));
    }
}
