<?xml version="1.0" encoding="utf-8"?>
<!-- The launcher keeps only this layer's opacity, so the tiles are outlines. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp"
    android:height="108dp"
    android:viewportWidth="108"
    android:viewportHeight="108">
    <group android:scaleX="0.5" android:scaleY="0.5" android:translateX="22" android:translateY="22">
        <path
            android:pathData="M28,18 h21 a10,10 0 0 1 10,10 v21 a10,10 0 0 1 -10,10 h-21 a10,10 0 0 1 -10,-10 v-21 a10,10 0 0 1 10,-10 Z
                M79,18 h21 a10,10 0 0 1 10,10 v21 a10,10 0 0 1 -10,10 h-21 a10,10 0 0 1 -10,-10 v-21 a10,10 0 0 1 10,-10 Z
                M28,69 h21 a10,10 0 0 1 10,10 v21 a10,10 0 0 1 -10,10 h-21 a10,10 0 0 1 -10,-10 v-21 a10,10 0 0 1 10,-10 Z
                M79,69 h21 a10,10 0 0 1 10,10 v21 a10,10 0 0 1 -10,10 h-21 a10,10 0 0 1 -10,-10 v-21 a10,10 0 0 1 10,-10 Z"
            android:strokeColor="#000000"
            android:strokeWidth="4" />
        <path
            android:pathData="M31,33.5 A7.5,7.5 0 1 1 43.8,38.8 L31,51 H46.5
                M81.5,34 A8,8 0 0 1 97.5,34 V43 A8,8 0 0 1 81.5,43 Z
                M42,102 V77 L29.5,95 H47
                M83.5,82.5 A6,5.5 0 0 1 95.5,82.5 A6,5.5 0 0 1 83.5,82.5 Z M82,95 A7.5,7 0 0 1 97,95 A7.5,7 0 0 1 82,95 Z"
            android:strokeColor="#000000"
            android:strokeLineCap="round"
            android:strokeLineJoin="round"
            android:strokeWidth="5" />
    </group>
</vector>
