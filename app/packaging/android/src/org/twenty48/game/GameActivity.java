package org.twenty48.game;

import android.content.Intent;
import android.os.Bundle;

import org.qtproject.qt.android.bindings.QtActivity;

/** Keeps getIntent() true, because the game reads it some time after the activity has begun. */
public class GameActivity extends QtActivity {
    @Override
    public void onCreate(Bundle savedState) {
        // After ending the process, Android repeats the first intent. Its file is open already.
        if (savedState != null)
            setIntent(new Intent());
        super.onCreate(savedState);
    }

    @Override
    protected void onNewIntent(Intent intent) {
        setIntent(intent);
        super.onNewIntent(intent);
    }
}
