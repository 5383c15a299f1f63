pragma ComponentBehavior: Bound
import QtMultimedia
import QtQuick
import Twenty48.Models

// The sounds of the player's own moves. Loading this file is what loads Qt Multimedia.
Item {
    id: player

    // They rise with the tile that was made, from 4 to 2048 and more.
    readonly property list<SoundEffect> merges: [
        Sound {
            name: "merge-1"
        },
        Sound {
            name: "merge-2"
        },
        Sound {
            name: "merge-3"
        },
        Sound {
            name: "merge-4"
        },
        Sound {
            name: "merge-5"
        },
        Sound {
            name: "merge-6"
        },
        Sound {
            name: "merge-7"
        },
        Sound {
            name: "merge-8"
        },
        Sound {
            name: "merge-9"
        },
        Sound {
            name: "merge-10"
        }
    ]
    required property Services services

    signal sounded(name: string)

    function play(sound: var): void {
        if (!services.settings.playsSounds)
            return;
        sound.play();
        sounded(sound.name);
    }

    objectName: "soundPlayer"

    Sound {
        id: slide

        name: "slide"
    }

    Sound {
        id: milestone

        name: "milestone"
    }

    Sound {
        id: win

        name: "win"
    }

    Sound {
        id: loss

        name: "loss"
    }

    Connections {
        function onPlayed(largestMerge: int): void {
            if (player.services.game.state === GameModel.Stuck)
                player.play(loss);
            else
                player.play(largestMerge === 0 ? slide : player.merges[Math.min(player.merges.length - 1, Math.round(Math.log2(largestMerge)) - 2)]);
        }

        target: player.services.game
    }

    Connections {
        function onMilestoneReached(isGrand: bool): void {
            player.play(isGrand ? win : milestone);
        }

        target: player.services.progress
    }

    component Sound: SoundEffect {
        required property string name

        source: Qt.resolvedUrl(name + ".wav")
    }
}
