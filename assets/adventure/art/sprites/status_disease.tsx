<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="status_disease" tilewidth="18" tileheight="18" tilecount="8" columns="8">
 <image source="status_disease.png" width="144" height="18" />
 <tile id="0" type="stand">
  <animation>
   <frame tileid="0" duration="110" />
   <frame tileid="1" duration="110" />
   <frame tileid="2" duration="110" />
   <frame tileid="3" duration="110" />
   <frame tileid="4" duration="110" />
   <frame tileid="5" duration="110" />
   <frame tileid="6" duration="110" />
   <frame tileid="7" duration="110" />
  </animation>
 </tile>
</tileset>
